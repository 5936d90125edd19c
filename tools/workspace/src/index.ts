export { type Built, buildSkill, buildSkills } from "./build/build-skill.js";
export { check, type CheckOptions, type CheckResult } from "./check/check.js";
export { dependentsOf, findMember, impactOf } from "./graph/queries.js";
export { type Member, readWorkspace, type Workspace, type WorkspaceOptions } from "./graph/workspace.js";
export { type Comparison, compareContracts, type ContractChange } from "./semver/compare-contracts.js";
export { manifestAt } from "./semver/manifest-at.js";
