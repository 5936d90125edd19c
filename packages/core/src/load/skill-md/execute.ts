import { messageOf, SkillError } from "../../errors.js";
import type { Execute } from "../../skill.js";
import { readText } from "../text-file.js";
import type { Instructions } from "./instructions.js";
import { locate } from "./locate.js";

/** Characters of a file in one reply. Most reference files fit. */
const PAGE = 24_000;

interface Input {
  file?: string;
  offset?: number;
  script?: string;
  args?: string[];
  stdin?: string;
}

export function executorOf(instructions: Instructions, runner: string): Execute<Input> {
  const { body, files, scripts } = instructions;
  // Some models fill each optional input with an empty value, which counts as none.
  return async (context, { file, offset, script, args, stdin }) => {
    if (file && script) throw new SkillError("invalid_input", "Give file to read one, or script to run one, not both.");
    if (script) {
      // Found first, so that nobody is asked to approve what cannot run.
      const { path } = locate(instructions, "script", script);
      return (await context.run(runner, { script: path, args, stdin })).output;
    }
    if (args?.length || stdin)
      throw new SkillError("invalid_input", "args and stdin are for a script. Name it in script.");
    if (file && !/^(\.\/)?skill\.md$/i.test(file)) return pageOf(instructions, file, offset ?? 0);
    const runnable = new Set(scripts);
    const others = files.filter((path) => !runnable.has(path));
    return { instructions: body, ...(others.length > 0 && { files: others }), ...(scripts.length > 0 && { scripts }) };
  };
}

function pageOf(instructions: Instructions, typed: string, offset: number): { text: string; next_offset?: number } {
  const { path, real } = locate(instructions, "file", typed);
  let text: string;
  try {
    text = readText(real);
    if (text.includes("\0")) throw new TypeError("it is binary.");
  } catch (error) {
    throw new SkillError(
      "invalid_file",
      `${path} cannot be read as text: ${messageOf(error).replace(`${real}: `, "")}`,
    );
  }
  if (offset > text.length)
    throw new SkillError("invalid_input", `offset is past the end of ${path}, at ${text.length}.`);
  const page = text.slice(offset, offset + PAGE).replace(/[\ud800-\udbff]$/, "");
  const end = offset + page.length;
  return { text: page, ...(end < text.length && { next_offset: end }) };
}
