import { parseDocument } from "yaml";
import { messageOf } from "../../errors.js";
import { isRecord } from "../../json.js";
import { type Problem, problemsError } from "../../problem.js";
import { redact } from "../../redact.js";

export interface FrontMatter {
  fields: Record<string, unknown>;
  body: string;
  warnings: Problem[];
}

/** The parser's time grows faster than its input on some shapes. Real front matter is a few thousand characters. */
const LONGEST = 100_000;
const FENCE = /^---+[ \t]*$/;
/** A field at the top. Chinese keyboards give the wide colon. */
const FIELD = /^([A-Za-z_][\w-]*)[ \t]*[:：](.*)$/s;
/** These are one text each, so a ` #` or a `[` in them is meant as typed. */
const PROSE = new Set(["name", "description"]);

/**
 * Splits a SKILL.md. People write its front matter as `field: any text`, which is often not YAML,
 * so each field that YAML would refuse or cut short is taken as typed, with a warning.
 */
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

  const whole = parse(head);
  const fields = new Map(Object.entries(whole.fields ?? {}));
  const warnings: Problem[] = [];
  for (const { name, at, lines: written } of entriesOf(head)) {
    const warn = (message: string): void => void warnings.push(problemAt(open + 1 + at, `${name} ${message}`));
    const read = whole.fields ? whole : parse(written);
    const value = read.fields?.[name];
    if (!whole.fields && fields.has(name)) warn("is given twice. The later one is used.");
    if (value !== undefined && !(PROSE.has(name) && isMisread(written, value))) {
      fields.set(name, value);
      continue;
    }
    fields.set(name, asTyped(written));
    const reason = read.fault ? `is not valid YAML (${read.fault})` : "means something else in YAML";
    warn(`${reason}, so it was read as plain text. Put quotes around it.`);
  }
  const body = lines.slice(close + 1).join("\n");
  return { fields: Object.fromEntries(fields), body: body.replace(/^\s*\n/, "").trimEnd(), warnings };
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

function parse(lines: readonly string[]): { fields?: Record<string, unknown>; fault?: string } {
  try {
    // The failsafe schema keeps `version: 2.10` and `name: 404` as text.
    const options = { schema: "failsafe", stringKeys: true, prettyErrors: false, logLevel: "error" } as const;
    const document = parseDocument(lines.join("\n"), options);
    if (document.errors[0]) return { fault: document.errors[0].message };
    const value: unknown = document.toJS();
    // An alias may hold itself, which no JSON can.
    return isRecord(value)
      ? { fields: JSON.parse(JSON.stringify(value)) }
      : { fault: "a colon and a space must follow it" };
  } catch (error) {
    return { fault: messageOf(error).split("\n")[0] };
  }
}

/** Each field at the top, with the lines up to the next. */
function entriesOf(head: readonly string[]): { name: string; at: number; lines: string[] }[] {
  const entries: ReturnType<typeof entriesOf> = [];
  for (const [at, line] of head.entries()) {
    const name = FIELD.exec(line)?.[1];
    if (name) entries.push({ name, at, lines: [line] });
    else if (!line.startsWith("#")) entries.at(-1)?.lines.push(line);
  }
  return entries;
}

/** Valid YAML, but not the text that was meant: `Fix bug #12` loses its end, and `[TODO: write]` is a list. */
function isMisread([first]: readonly string[], value: unknown): boolean {
  const typed = FIELD.exec(first!)![2]!.trim();
  if (typeof value !== "string") return true;
  return !/^["'>|#]/.test(typed) && (/\s#\S/.test(typed) || /^[!&]/.test(typed));
}

function asTyped([first, ...rest]: readonly string[]): string {
  const start = FIELD.exec(first!)![2]!
    .trim()
    .replace(/^[>|][+-]?$/, "");
  const text = [start, ...rest]
    .map((line) => line.trim())
    .filter(Boolean)
    .join(" ");
  return /^(["']).*\1$/s.test(text) ? text.slice(1, -1) : text;
}
