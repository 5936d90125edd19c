import { type Problem, problemsError } from "../../problem.js";
import { redact } from "../../redact.js";
import { readFields } from "./fields.js";

interface FrontMatter {
  fields: Record<string, unknown>;
  body: string;
  warnings: Problem[];
}

/** The parser's time grows faster than its input on some shapes. Real front matter is a few thousand characters. */
const LONGEST = 100_000;
const FENCE = /^---+[ \t]*$/;

/** Splits a SKILL.md. It throws if there is no front matter to read. */
export function readFrontMatter(file: string, text: string): FrontMatter {
  const problemAt = (at: number, message: string): Problem => ({
    code: "invalid_file",
    file,
    line: at + 1,
    message: redact(`${file}:${at + 1}: ${message}`),
  });
  const lines = text.split("\n");
  const open = firstContent(lines);
  if (!FENCE.test(lines[open] ?? "")) {
    const fix = "Start it with ---, a line for name: and one for description:, and --- again.";
    throw problemsError([problemAt(0, `it has no front matter. ${fix}`)]);
  }
  const close = lines.findIndex((line, at) => at > open && FENCE.test(line));
  if (close < 0) throw problemsError([problemAt(open, "its front matter never ends. Add a line of --- after it.")]);
  const head = lines.slice(open + 1, close);
  if (head.join("\n").length > LONGEST)
    throw problemsError([problemAt(open, `its front matter is over the limit of ${LONGEST} characters.`)]);

  const warnings: Problem[] = [];
  const fields = readFields(head, (at, message) => warnings.push(problemAt(open + 1 + at, message)));
  const body = lines.slice(close + 1).join("\n");
  return { fields, body: body.replace(/^\s*\n/, "").trimEnd(), warnings };
}

/** Some files have blank lines or a licence comment before their front matter. */
function firstContent(lines: readonly string[]): number {
  let inComment = false;
  return lines.findIndex((line) => {
    const skipped = inComment || line.startsWith("<!--");
    inComment = skipped && !line.includes("-->");
    return !skipped && line.trim() !== "";
  });
}
