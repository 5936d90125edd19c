export type { StudioOptions } from "./options.js";
export { startStudio, type Studio } from "./start-studio.js";
export type { GraphNode } from "./views.js";
