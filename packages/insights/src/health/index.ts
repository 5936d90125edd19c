export { health, type HealthFlag, healthOf, type Spread, type VersionHealth } from "./health.js";
export type { Regression } from "./regressions.js";
