// People write front matter as `field: any text`, which is often not YAML.
import { parseDocument } from "yaml";
import { messageOf } from "../../errors.js";
import { isRecord } from "../../json.js";

/** `at` counts lines from 0. */
type Warn = (at: number, message: string) => void;

/** Chinese keyboards give the wide colon. A URL is no field. */
const FIELD = /^["']?([A-Za-z_][\w-]*)["']?[ \t]*[:：](?!\/\/)(.*)$/s;
/** These are one text each, so a ` #` or a `[` in them is meant as typed. */
const PROSE = /^(name|description|when_to_use)$/i;
/** The fields of the spec, and those that coding agents add. */
const KNOWN =
  /^(name|description|license|compatibility|allowed-tools|metadata|version|tags|author|when_to_use|argument-hint|disable-model-invocation|user-invocable|model|tools|color|context|agent|hooks)$/;
const BLOCK = /^[>|][+-]?$/;

/** Each field that YAML would refuse or cut short is taken as typed, with a warning. */
export function readFields(given: readonly string[], warn: Warn, nested = false): Record<string, unknown> {
  const indent = /^\s*/.exec(given.find((line) => /^\s*[^\s#]/.test(line)) ?? "")![0];
  const head = given.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
  const whole = parse(head);
  const fields = new Map(Object.entries(whole.fields ?? {}));
  for (const { name, at, lines } of entriesOf(head)) {
    const read = whole.fields ? whole : parse(lines);
    const value = read.fields?.[name];
    if (!whole.fields && fields.has(name)) warn(at, `${name} is given twice. The later one is used.`);
    if (value !== undefined && !(PROSE.test(name) && isMisread(lines, value))) fields.set(name, value);
    else if (!nested && /^metadata$/i.test(name) && !startOf(lines)) {
      // One bad entry must not cost the version or the timeout.
      const warnInside: Warn = (line, message) => warn(at + 1 + line, `${name}.${message}`);
      fields.set(name, readFields(lines.slice(1), warnInside, true));
    } else {
      fields.set(name, asTyped(lines));
      const reason = read.fault ? `is not valid YAML (${read.fault})` : "means something else in YAML";
      warn(at, `${name} ${reason}, so it was read as plain text. Put quotes around it.`);
    }
  }
  return Object.fromEntries(fields);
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
  // A description that has run on at the margin holds lines such as `user: "Hi"`, so only a known field ends it.
  let runsOn = false;
  for (const [at, line] of head.entries()) {
    const [name, last] = [FIELD.exec(line)?.[1], entries.at(-1)];
    if (name && (!runsOn || KNOWN.test(name))) {
      entries.push({ name, at, lines: [line] });
      runsOn = false;
    } else if (last && !line.startsWith("#")) {
      last.lines.push(line);
      runsOn ||= PROSE.test(last.name) && /^\S/.test(line) && !/[:：]\s*\S/.test(line.replaceAll("://", ""));
    }
  }
  return entries;
}

/** What follows the colon. */
function startOf([first]: readonly string[]): string {
  return FIELD.exec(first!)![2]!.trim();
}

/** Valid YAML, but not the text that was meant: `Fix bug #12` loses its end, and `[TODO: write]` is a list. */
function isMisread(lines: readonly string[], value: unknown): boolean {
  if (typeof value !== "string") return true;
  const typed = [startOf(lines), ...lines.slice(1)].map((line) => line.trim()).filter(Boolean);
  const [start = ""] = typed;
  return !/^["'>|#]/.test(start) && (/^[!&]/.test(start) || typed.some((line) => /\s#\S/.test(line)));
}

function asTyped(lines: readonly string[]): string {
  const text = [startOf(lines).replace(BLOCK, ""), ...lines.slice(1)]
    .map((line) => line.trim())
    .filter(Boolean)
    .join(" ");
  return /^(["']).*\1$/s.test(text) ? text.slice(1, -1) : text;
}
