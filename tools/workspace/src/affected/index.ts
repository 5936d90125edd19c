export { type Affected, affected, type AffectedOptions, type AffectedPackage } from "./affected.js";
export type { FindNeighbours, RoutingEdit } from "./routing.js";
