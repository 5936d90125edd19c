export { type Affected, affected, type AffectedOptions, type AffectedPackage } from "./affected/affected.js";
export type { FindNeighbours, RoutingEdit } from "./affected/routing.js";
export { check, type CheckOptions, type CheckResult } from "./check/check.js";
export type { Layer } from "./check/layers.js";
export type { Member } from "./graph/member.js";
export { readWorkspace, type Workspace, type WorkspaceOptions } from "./graph/workspace.js";
export { type Comparison, compareContracts, type ContractChange } from "./semver/compare-contracts.js";
