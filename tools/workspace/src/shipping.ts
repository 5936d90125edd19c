// Apart from the main entry, so that `check` and `affected` load none of the libraries that these need.
export type { RollbackPlan } from "./release/plan-rollback.js";
export type { OnProgress, Stage } from "./release/progress.js";
export { type Release, release, type ReleaseOptions } from "./release/release.js";
export { rollback, type RollbackOptions } from "./release/rollback.js";
export type { ShippingOptions } from "./release/shipment.js";
