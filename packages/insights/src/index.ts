export * from "./eval/index.js";
export * from "./health/index.js";
export * from "./replay/index.js";
export * from "./triage/index.js";
export * from "./freeze/index.js";
export * from "./recommend/index.js";
