export { type Instructions, instructionsOf } from "@skills/core";
export { loadSkillMd } from "./load-skill-md.js";
