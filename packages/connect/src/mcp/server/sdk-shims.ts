// What the bundle gives the SDK in place of its own parts for Node. See bundle.config.js.
// Importing node:process would run each of its getters, which opens all three standard streams.
const running = globalThis.process;
export { running as process };

/** Never made, since each server is given a validator. */
export const DefaultJsonSchemaValidator = undefined;
