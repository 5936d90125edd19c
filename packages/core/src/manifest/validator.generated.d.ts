import type { Validator } from "../schema/validator.js";

declare const validator: Validator;
export default validator;
