/** What a renderer turns into a link without being asked. */
export const BARE_LINK =
  /((?:(?:https?|ftp):\/\/|www\.)[^\s`<>"\u2018-\u201f\u3000-\u303f\uff00-\uffef]*[\w/=#-]|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)/gi;

/** One line of Markdown that renders as this very text. It escapes only what could be read as markup. */
export function asText(text: string): string {
  const line = text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
  const markup = inlineMarkup(line);
  // A code span is the one way to show an address that no renderer links.
  const parts = line.split(BARE_LINK).map((part, at) => (at % 2 ? `\`${part}\`` : part.replace(markup, "\\$&")));
  return escapeBlockMarks(parts.join(""));
}

/** A link for a web address, without any password in it. Anything else, such as `javascript:`, stays text. */
export function asLink(address: string): string {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) return asText(address);
  url.username = url.password = "";
  return `<${url.href}>`;
}

function inlineMarkup(line: string): RegExp {
  const patterns = [
    /`/,
    /\\(?![\p{L}\p{N} ])/u,
    /(?<! )\*|\*(?! )/,
    /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u,
    /&(?=#?\w+;)/,
    // These need a partner, so alone they stay as they are: "<5%", "[sic]", "~3 km".
    line.includes(">") ? /<(?! )/ : /<(?=[A-Za-z/!?])/,
    ...(/\][(:]/.test(line) ? [/\[/] : []),
    ...(line.indexOf("~") < line.lastIndexOf("~") ? [/~/] : []),
  ];
  return new RegExp(patterns.map(({ source }) => source).join("|"), "gu");
}

/** Headings, quotes, lists, rules and task boxes open a line; a heading also drops the hashes that close it. */
function escapeBlockMarks(line: string): string {
  return line
    .replace(/^(?:#+(?= |$)|>|[-+](?=[ -]|$)|\[[ xX]\])/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2")
    .replace(/ (#+)$/, " \\$1");
}
