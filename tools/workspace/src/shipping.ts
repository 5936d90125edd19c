// Apart from the main entry, so that `check` and `build` load none of the libraries that these need.
export type { Edit } from "./release/edits.js";
export type { PlannedRelease } from "./release/plan-release.js";
export type { RollbackPlan } from "./release/plan-rollback.js";
export type { OnProgress, Stage } from "./release/progress.js";
export { seedRegistry } from "./release/publish.js";
export { type Release, release, type ReleaseOptions } from "./release/release.js";
export { isFinished, rollback, type RollbackOptions } from "./release/rollback.js";
export type { ShippingOptions } from "./release/shipment.js";
export type { ReleaseMode } from "./release/unpublished.js";
export { type FrozenOptions, planFrozen } from "./scaffold/frozen-skill.js";
export { type ImportOptions, type ImportPlan, planImport } from "./scaffold/import-skill.js";
export { applyInit, type InitOptions, type InitPlan, planInit } from "./scaffold/init.js";
export {
  applyNew,
  type NewOptions,
  type NewPlan,
  planNew,
  planSkills,
  SKILL_KINDS,
  splitPath,
} from "./scaffold/new-skill.js";
export { INSTALL_COMMAND } from "./scaffold/project-files.js";
export { writeScaffold } from "./scaffold/scaffold.js";
export { applyScene, planScene, type SceneOptions, type ScenePlan } from "./scaffold/scene.js";
export type { SkillSource } from "./scaffold/skill-package.js";
