export * from "./frameworks/index.js";
export * from "./skill-md/index.js";
