import { SkillError, type ToolSpec, type Workbench } from "@skills/core";
import { textOf } from "./answer.js";

export const READ_RESULT = "read_result";
export const READ_SPEC: ToolSpec = {
  name: READ_RESULT,
  description: "Reads more of a long output of which you saw only a preview.",
  parameters: {
    type: "object",
    properties: {
      from: { type: "string", description: "The step's ID, or ID.field" },
      offset: { type: "integer", description: "The character to start at" },
      find: { type: "string", description: "Start near the next place that holds this text" },
    },
    required: ["from"],
  },
};

const PAGE = 6000;
const BEFORE_MATCH = 300;

/** One page of a step's output, for the model. */
export async function readResult(workbench: Workbench, given: Record<string, unknown>): Promise<string> {
  const written: unknown = Object(given.from).$from ?? given.from;
  const [offset, find] = [Number(given.offset ?? 0), String(given.find ?? "")];
  if (typeof written !== "string" || !Number.isInteger(offset) || offset < 0) {
    throw new SkillError("invalid_plan", "from must be a step's ID, and offset a whole number from 0.");
  }
  const from = written.replace(/^\{\{|\}\}$/g, "").trim();
  const text = textOf(await workbench.recall(from), 0);

  let start = offset;
  if (find) {
    const pattern = new RegExp(find.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"), "gi");
    pattern.lastIndex = offset;
    const at = pattern.exec(text)?.index;
    if (at === undefined) return `${from} does not hold that text after character ${offset}.`;
    start = Math.max(offset, at - BEFORE_MATCH);
  }
  if (start >= text.length) return `${from} has only ${text.length} characters.`;
  const end = Math.min(start + PAGE, text.length);
  // As JSON on one line, so that nothing in it can pass for our own words.
  return `Characters ${start} to ${end} of ${text.length} in ${from}: ${JSON.stringify(text.slice(start, end))}`;
}
