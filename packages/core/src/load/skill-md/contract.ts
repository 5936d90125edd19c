import type { ManifestFields } from "../../manifest/manifest.js";
import type { JsonSchema } from "../../schema/json-schema.js";
import type { Instructions } from "./instructions.js";

const TEXT: JsonSchema = { type: "string" };
const INTEGER: JsonSchema = { type: "integer" };
const PATHS: JsonSchema = { type: "array", items: TEXT };

const READING: Record<string, JsonSchema> = {
  file: {
    type: "string",
    description: "Leave out at first, to get the instructions. Then a file that they list, to read it",
  },
  offset: { type: "integer", minimum: 0, description: "For the rest of a long file: its next_offset" },
};
export const RUNNING: Record<string, JsonSchema> = {
  script: { type: "string", description: "Leave out at first. Then a script that the instructions list, to run it" },
  args: { ...PATHS, description: "The script's arguments. $SKILL_DIR/ stands for the skill's own folder" },
  stdin: { type: "string", description: "The script's standard input" },
};
export const SCRIPT_OUTPUT: Record<string, JsonSchema> = { exit_code: INTEGER, stdout: TEXT, stderr: TEXT };

/** One skill gives the instructions, reads a file or runs a script. It offers only what its folder has. */
export function contractOf({ files, scripts }: Instructions): Pick<ManifestFields, "inputs" | "output"> {
  const [reads, runs] = [files.length > 0, scripts.length > 0];
  return {
    inputs: { type: "object", properties: { ...(reads && READING), ...(runs && RUNNING) } },
    output: {
      type: "object",
      properties: {
        instructions: TEXT,
        ...(reads && { files: PATHS, text: TEXT, next_offset: INTEGER }),
        ...(runs && { scripts: PATHS, ...SCRIPT_OUTPUT }),
      },
    },
  };
}
