import { fileURLToPath } from "node:url";
import { SkillError } from "@skills/core";
import type { Context, Input, Output } from "./dist/types.js";

const LONGEST_TEXT = 1_000_000;

export default async function execute(context: Context, input: Input): Promise<Output> {
  const { text, ...file } = await context.tools.files.read(pathOf(input.path));
  const truncated = text.length > LONGEST_TEXT;
  return { ...file, text: truncated ? text.slice(0, LONGEST_TEXT).replace(/\p{Cs}$/u, "") : text, truncated };
}

function pathOf(given: string): string {
  if (!/^[a-z]+:\/\//i.test(given)) return given;
  try {
    return fileURLToPath(given);
  } catch {
    throw new SkillError("invalid_input", "path is a URL, but not that of a local file. Give the file's path.");
  }
}
