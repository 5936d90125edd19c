// What the bundle gives the SDK in place of its own parts for Node. See bundle.config.js.
export { default as process } from "node:process";

/** Never made, since each server is given a validator. */
export const DefaultJsonSchemaValidator = undefined;
