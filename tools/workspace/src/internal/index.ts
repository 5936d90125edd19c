// What the command line needs beside the main entry. It is not for users.
export { applyExport, planExport } from "../build/export-skills.js";
export { LOCAL_COMMAND, type Reach } from "../build/how-to-run.js";
export { checkWorkspace } from "../check/check.js";
export { describeGraph } from "../graph/describe.js";
export { mermaidOf, reuseText, treeOf } from "../graph/draw.js";
export { findRoot } from "../graph/find-root.js";
export { pathFrom } from "../files/paths.js";
export { findMember } from "../graph/queries.js";
export { applyChange, planChange } from "../semver/change.js";
export { planTasks, type TaskPlan } from "../tasks/plan.js";
export { runTasks, type TaskResult } from "../tasks/run-tasks.js";
export { startVitest, type Vitest } from "../tasks/start-vitest.js";
