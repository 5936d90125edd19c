import { type Document, isMap, isScalar, isSeq, Lexer, LineCounter, parseDocument, type Scalar, visit } from "yaml";
import { type ErrorCode, messageOf } from "../errors.js";
import { LIMITS } from "../limits.js";
import { type Problem, problemsError } from "../problem.js";
import { redact } from "../redact.js";
import { type Issue, issueText, type JsonSchema, type Path } from "../schema/json-schema.js";
import { readText } from "./text-file.js";
import { keepSchemaText, keepText } from "./yaml-scalars.js";
import { silentSlips, syntaxAdvice } from "./yaml-slips.js";

export interface YamlFile {
  value: unknown;
  lineOf(path: Path): number;
  /** An issue with a part of the value, as a problem with the file and line. */
  problem(issue: Issue, code: ErrorCode): Problem;
}

/**
 * Reads a YAML file that should fit `schema`. Where the schema wants text, what was typed stays as typed,
 * so `version: 1.10` is never 1.1 and `name: 404` no number. It throws problems for bad syntax and likely slips.
 * With no schema it lets slips pass: the file is another tool's, or is checked where it is read in full.
 */
export function readYaml(file: string, schema?: JsonSchema): YamlFile {
  const lineCounter = new LineCounter();
  const source = withinLimit(readText(file), file);
  const document = parseDocument(source, {
    lineCounter,
    merge: true,
    prettyErrors: false,
    stringKeys: true,
    // The parser compares each key with every other.
    uniqueKeys: false,
    logLevel: "error",
  });
  const problemAt = (offset: number, code: ErrorCode, text: string): Problem => {
    const { line } = lineCounter.linePos(offset);
    return { code, file, line, message: redact(`${file}:${line}: ${text}`) };
  };
  const [error] = document.errors;
  if (error) {
    const message = `this is not valid YAML. ${error.message}. ${syntaxAdvice(error, source) ?? ""}`;
    throw problemsError([problemAt(error.pos[0], "invalid_file", message.trimEnd())]);
  }
  const slips = schema ? silentSlips(document, source) : [];
  if (slips.length > 0) throw problemsError(slips.map((slip) => problemAt(slip.offset, "invalid_file", slip.advice)));

  const repeated = repeatedKey(document);
  if (repeated) {
    throw problemsError([
      problemAt(repeated.range![0], "invalid_file", "this is not valid YAML. Map keys must be unique."),
    ]);
  }

  let value: unknown;
  let doubtful: Scalar[];
  try {
    doubtful = schema ? keepText(document.contents, schema, schema) : [];
    keepSchemaText(document.contents);
    value = document.toJS();
  } catch (cause) {
    throw problemsError([problemAt(0, "invalid_file", `this YAML cannot be read. ${messageOf(cause)}.`)]);
  }
  const advice = ({ source: typed, value: read }: Scalar): string =>
    `${typed} would be read as the number ${read}. Write ${read}, or "${typed}" for text.`;
  if (doubtful.length > 0)
    throw problemsError(doubtful.map((scalar) => problemAt(scalar.range![0], "invalid_file", advice(scalar))));
  return {
    value,
    lineOf: (path) => lineCounter.linePos(offsetOf(document.contents, path)).line,
    problem: (issue, code) => problemAt(offsetOf(document.contents, issue.path), code, issueText(issue, "the file")),
  };
}

function withinLimit(text: string, file: string): string {
  // No character gives more than two tokens.
  const tokens = text.length * 2 > LIMITS.yamlTokens ? new Lexer().lex(text) : undefined;
  for (let count = 0; tokens && !tokens.next().done; count++) {
    if (count < LIMITS.yamlTokens) continue;
    const message = `${file}: it is over the limit of ${LIMITS.yamlTokens} YAML tokens. Move its data to another file.`;
    throw problemsError([{ code: "invalid_file", file, message }]);
  }
  return text;
}

function repeatedKey(document: Document): Scalar | undefined {
  let repeated: Scalar | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      const keys = items.map(({ key }) => key).filter(isScalar);
      repeated ??= keys.find(({ value }) => seen.size === seen.add(value).size);
    },
  });
  return repeated;
}

/** Where the deepest part of the path that exists begins. */
function offsetOf(node: unknown, [key, ...rest]: Path): number {
  const pair = isMap(node) ? node.items.find((item) => String(item.key) === key) : undefined;
  const child = isSeq(node) ? node.items[key as number] : pair?.value;
  if (rest.length > 0 && child) return offsetOf(child, rest);
  return ((pair?.key ?? child ?? node) as Scalar | null)?.range?.[0] ?? 0;
}
