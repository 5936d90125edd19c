import type { createContract } from "@skills/core/tooling";

declare const validator: Parameters<typeof createContract>[1];
export default validator;
