import GithubSlugger from "github-slugger";
import { parser, type Token } from "./document.js";

export interface Heading {
  level: number;
  /** Where its block starts. */
  line: number;
  /** What a browser would call its text, from which GitHub makes the anchor. */
  text: string;
  /** The text as Markdown that is safe inside a link. */
  label: string;
  anchor: string;
  /** One inside a quote or a list has an anchor, but is no section. */
  form: "markdown" | "html" | "nested";
}

type Found = Omit<Heading, "anchor">;

const COMMENT = /<!--[^]*?(?:-->|$)/g;
/** It stops at the next heading's tag, so that unclosed ones cost no more than their length. */
const HTML_HEADING = /<h([1-6])(?:\s[^<>]*)?>((?:(?!<\/?h[1-6])[^])*)<\/h\1\s*>/gi;

/** Every heading, since each takes part in the numbering of repeated anchors. */
export function findHeadings(tokens: readonly Token[]): Heading[] {
  const slugger = new GithubSlugger();
  return tokens
    .flatMap((token, at) => {
      if (token.type === "heading_open") return markdownHeading(token, tokens[at + 1]!.children!);
      return token.type === "html_block" ? htmlHeadings(token) : [];
    })
    .map((heading) => ({ ...heading, anchor: slugger.slug(heading.text) }));
}

export function toLabel(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").replace(/[\\`*_[\]<~#$]|&(?=#?\w+;)/g, "\\$&");
}

function markdownHeading({ tag, map, level }: Token, inline: readonly Token[]): Found {
  const text = inline.map(textOf).join("");
  const label = inline.map(labelOf).join("").trim();
  return { level: Number(tag[1]), line: map![0], text, label, form: level > 0 ? "nested" : "markdown" };
}

/** Tags and images add nothing, and a link adds only its words. */
function textOf({ type, content }: Token): string {
  if (type.endsWith("break")) return "\n";
  return type === "text" || type === "code_inline" ? content : "";
}

function labelOf(token: Token): string {
  const isPlainCode = token.type === "code_inline" && !/[`[\]\\]/.test(token.content);
  return isPlainCode ? `\`${token.content}\`` : toLabel(textOf(token));
}

function htmlHeadings({ content, map, level }: Token): Found[] {
  return [...content.replace(COMMENT, "").matchAll(HTML_HEADING)].map(([, digit, inner]) => {
    const text = inner!.replace(/<[^<>]*>/g, "").replace(/&#?\w+;/g, parser.utils.unescapeAll);
    const form = level > 0 ? "nested" : "html";
    return { level: Number(digit), line: map![0], text, label: toLabel(text).trim(), form };
  });
}
