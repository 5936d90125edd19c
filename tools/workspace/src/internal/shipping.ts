// What the command line needs beside the shipping entry. It is not for users.
export { seedRegistry } from "../release/publish.js";
export { isFinished } from "../release/rollback.js";
export { planFrozen } from "../scaffold/frozen-skill.js";
export { planImport } from "../scaffold/import-skill.js";
export { applyInit, planInit } from "../scaffold/init.js";
export { applyNew, type NewPlan, planNew, SKILL_KINDS, splitPath } from "../scaffold/new-skill.js";
export { INSTALL_COMMAND } from "../scaffold/project-files.js";
export { writeScaffold } from "../scaffold/scaffold.js";
export { applyScene, planScene } from "../scaffold/scene.js";
