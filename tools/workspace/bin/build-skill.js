#!/usr/bin/env node
import { buildSkill } from "../dist/build/build-skill.js";

try {
  await buildSkill(process.argv[2] ?? ".");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
