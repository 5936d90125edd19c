// Slips in typed YAML. Some parse, but to another value than was meant; for others the parser's message hides the cause.
import { type Document, isPair, isScalar, type Node, type Scalar, visit, type YAMLError } from "yaml";

export interface Slip {
  offset: number;
  advice: string;
}

/** These lists hold sentences, where a Chinese comma is just punctuation. */
const SENTENCE_LISTS = ["examples", "should_call", "should_not_call"];
const WIDE_COMMA = /[，、]/;
const FIELD_COLON = 'Write a plain ":" and a plain space after the name of a field.';

const LINE_SLIPS: [RegExp, string][] = [
  [/^\s*```/, "Remove the lines of ``` around it."],
  [/^ *[\u00a0\u3000]/, "Indent with plain spaces, not full-width or no-break ones."],
  [/^[\s-]*[\p{L}\p{N}_]+(：|:(?![ \t/]|$))/u, FIELD_COLON],
  [/\{\s*\$from: [^"'{}]*\[/, "Inside { }, put quotes around a path with [ ], or write hits.0 for hits[0]."],
  [/[[{].*[，：]/, 'Inside { } and [ ], write a plain ", " and ": ", not "，" or "：".'],
];

const adviceFor = (line: string): string | undefined => LINE_SLIPS.find(([slip]) => slip.test(line))?.[1];
const lineAt = (text: string, offset: number): string =>
  /.*/.exec(text.slice(text.slice(0, offset).lastIndexOf("\n") + 1))![0];
const isPlain = (node: unknown): node is Scalar<string> =>
  isScalar(node) && node.type === "PLAIN" && typeof node.value === "string";

/** How to mend a syntax error, if its line shows that. */
export function syntaxAdvice({ code, pos }: YAMLError, text: string): string | undefined {
  const quoting = "Put quotes around text that holds a colon or starts with a sign, and indent with plain spaces.";
  return adviceFor(lineAt(text, pos[0])) ?? (/IMPLICIT_KEY|SCALAR_START/.test(code) ? quoting : undefined);
}

/** The places where valid YAML would silently lose or join what was typed. Quotes settle each. */
export function silentSlips(document: Document, text: string): Slip[] {
  const slips: Slip[] = [];
  const add = (node: Node, advice: string | undefined): void => {
    if (advice) slips.push({ offset: node.range![0], advice });
  };
  if (isPlain(document.contents)) add(document.contents, adviceFor(document.contents.value));
  visit(document, {
    Map(_, { flow, items }) {
      for (const [at, { key, value }] of items.entries()) {
        if (!isPlain(key)) continue;
        const before = items[at - 1]?.value;
        const holdsItsValue = key.value.includes("：") && (value === null || /：\s*[[{]/.test(key.value));
        if (holdsItsValue || /^\s/.test(key.value)) add(key, adviceFor(key.value) ?? FIELD_COLON);
        else if (flow && value === null && isPlain(before)) {
          add(
            key,
            `Inside { }, a comma ends the text, so "${key.value}" would be lost. Put quotes around the whole text.`,
          );
        }
      }
    },
    Seq(_, { flow, items }, ancestors) {
      if (!flow || SENTENCE_LISTS.includes(String(ancestors.findLast(isPair)?.key))) return;
      for (const item of items.filter(isPlain).filter(({ value }) => WIDE_COMMA.test(value))) {
        add(item, `${item.value} would be read as one item. Put a plain "," between items, or quotes around one.`);
      }
    },
    Scalar(_, scalar) {
      if (!isPlain(scalar)) return;
      const end = scalar.range![1];
      const [, next] = /^ #([^\s#])/.exec(text.slice(end, end + 3)) ?? [];
      // Only in a sentence, since `timeout: 10s #slow` is plainly a comment. A Chinese one has no spaces to show it.
      if (!next || !(scalar.value.includes(" ") || (/\d/.test(next) && /\p{sc=Han}/u.test(scalar.value)))) return;
      add(
        scalar,
        '" #" starts a comment, so the rest of the line would be lost. Put quotes around the text, or a space after "#".',
      );
    },
  });
  return slips;
}
