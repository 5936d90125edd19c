export { type Built, buildSkill, buildSkills } from "./build/build-skill.js";
