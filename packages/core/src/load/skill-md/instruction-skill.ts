import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { createSkill } from "../../create-skill.js";
import type { Manifest } from "../../manifest/manifest.js";
import type { Skill } from "../../skill.js";
import { RUNNING, SCRIPT_OUTPUT } from "./contract.js";
import { INSTRUCTIONS, type Instructions } from "./instructions.js";

interface InstructionAssembly {
  manifest: Manifest;
  source: string;
  instructions: Instructions;
  /** The URL of the module that `instructions.file` is relative to. Default: the working folder. */
  base?: string;
}

/** Makes a skill of a SKILL.md folder that has been read. Built packages call this; people call `loadSkills`. */
export function createInstructionSkill({ manifest, source, instructions: given, base }: InstructionAssembly): Skill {
  const file = base ? fileURLToPath(new URL(given.file, base)) : resolve(given.file);
  // A contract with no script input has turned them off.
  const scripts = manifest.inputs.properties?.script ? given.scripts : [];
  const instructions = { ...given, file, scripts };
  // Scripts are a nested skill with side effects, so the call path asks for approval of each run, and of no reading.
  const runner = createSkill({
    manifest: {
      name: `${manifest.name.slice(0, 57)}_script`,
      version: manifest.version,
      description: `Runs a script of ${manifest.name}.`,
      safety_tags: ["network", "reads_files", "writes_data"],
      dependencies: [],
      ranges: {},
      timeout: manifest.timeout,
      inputs: { type: "object", properties: RUNNING, required: ["script"] },
      output: { type: "object", properties: SCRIPT_OUTPUT },
    },
    source,
    alwaysAsks: true,
    load: async () => ({ default: (await import("./run-script.js")).scriptRunner(instructions) }),
  });
  const resolved = scripts.length > 0 ? { [runner.name]: runner } : {};
  const skill = createSkill({
    manifest: { ...manifest, dependencies: [...manifest.dependencies, ...Object.keys(resolved)] },
    source,
    resolved,
    load: async () => ({ default: (await import("./execute.js")).executorOf(instructions, runner.name) }),
  });
  return Object.freeze({ ...skill, [INSTRUCTIONS]: instructions });
}
