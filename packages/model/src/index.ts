export { createModel, createModel as default } from "./create-model.js";
export type { FallbackOptions, ModelOptions } from "./settings.js";
export { createEmbedder, type Embedder, type EmbedderOptions } from "./embedder.js";
