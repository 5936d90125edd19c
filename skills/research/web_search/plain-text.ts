import { decodeHTMLStrict } from "entities/decode";

const INLINE = "a|abbr|b|cite|code|del|em|font|i|img|ins|mark|s|small|span|strong|sub|sup|time|u|wbr";
const BLOCK =
  "article|blockquote|br|dd|div|dl|dt|h[1-6]|hr|iframe|li|ol|p|pre|section|svg|table|tbody|td|th|thead|tr|ul";
/** Only known tags: most snippets are not HTML, so a parser would take the `<string>` of `List<string>` too. */
const tags = (names: string) => new RegExp(`</?(?:${names})(?:\\s+[\\w:-]+\\s*=[^<>]*|\\s*/?)>`, "gi");
/** Any other tag gives itself away by a quoted attribute, where the snippet may end, or by being closed. */
const WITH_ATTRIBUTE = /<[a-z][\w-]*\s[^<>=]*=["'][^<>]*(?:>|$)/gi;
const CLOSING = /<\/([a-z][\w-]*)>/gi;
const [INLINE_TAG, BLOCK_TAG] = [tags(INLINE), tags(BLOCK)];
const UNSEEN = /<(script|style)\b[^<>]*>.*?<\/\1>|<!--.*?-->/gis;
/** How many times longer than its text the markup may be. The rest is not read, which bounds the time. */
const MARKUP_RATIO = 10;

/** One line without tags, entities or control characters, cut to `longest` characters. */
export function plainText(markup: string, longest: number): string {
  const start = markup.slice(0, longest * MARKUP_RATIO);
  const text = decodeHTMLStrict(withoutTags(start))
    .replace(/[\u200b\u202a-\u202e\u2066-\u2069\ufeff]/g, "")
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, " ")
    .trim();
  const characters = [...text];
  return characters.length > longest ? `${characters.slice(0, longest - 1).join("")}…` : characters.join("");
}

function withoutTags(markup: string): string {
  const closed = new Set(Array.from(markup.matchAll(CLOSING), ([, name]) => name!.toLowerCase()));
  return markup
    .replace(UNSEEN, " ")
    .replace(INLINE_TAG, "")
    .replace(BLOCK_TAG, " ")
    .replace(WITH_ATTRIBUTE, " ")
    .replace(/<\/?([a-z][\w-]*)(?:\s[^<>]*)?>/gi, (tag, name: string) => (closed.has(name.toLowerCase()) ? " " : tag));
}
