import type { createContract } from "@skills/core/internal";

declare const validator: Parameters<typeof createContract>[1];
export default validator;
