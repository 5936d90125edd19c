const MOST_TERMS = 8;
/** In characters. Within every provider's limit, even if it counts each as two. */
const LONGEST = 150;
/** Words that ask, not those that say what is asked for. "Not" and its like change the meaning, and stay. */
const FILLER = new Set(
  `a an the of in on at to for about is are was were be do does did can could would should please i me my you
  what which how why when where tell show find search look up some any there
  请 请问 帮 帮我 我 我想 想 知道 一下 查 查一下 查查 搜 搜索 的 了 吗 呢 吧 是 是什么 什么 有 有什么 哪些 有哪些 怎么 怎么样 如何 关于 有关`.split(
    /\s+/,
  ),
);
const SEGMENTER = new Intl.Segmenter("zh", { granularity: "word" });
const OPERATOR = /^(?:-\S|[a-z]+:\S)/i;

/** The query's first telling terms, with its quoted phrases and operators, such as `site:`. Never empty. */
export function narrowQuery(query: string): string {
  const terms = (query.match(/-?"[^"]+"|[^\s，。？！、；]+/g) ?? [])
    .flatMap((term) => (term.startsWith('"') || OPERATOR.test(term) ? term : withoutFiller(term)))
    .filter((term) => /[\p{L}\p{N}]/u.test(term));
  const unique = [...new Set(terms)];
  // Operators usually come last, and dropping one would change what is searched.
  const operators = unique.filter((term) => OPERATOR.test(term)).slice(0, MOST_TERMS);
  const words = unique.filter((term) => !OPERATOR.test(term)).slice(0, MOST_TERMS);
  const kept = [...words, ...operators].join(" ") || query.trim();
  return [...kept.split(/\s+/, 4 * MOST_TERMS).join(" ")].slice(0, LONGEST).join("").trim();
}

function withoutFiller(term: string): string[] {
  if (!/\p{sc=Han}/u.test(term)) {
    const word = term.replace(/[,.;:?!]+$/, "");
    // In capitals it is likely a name, as in "vitamin A".
    return FILLER.has(word.toLowerCase()) && (word === "I" || word !== word.toUpperCase()) ? [] : [word];
  }
  const pieces = Array.from(SEGMENTER.segment(term), ({ segment }) => (FILLER.has(segment) ? " " : segment));
  return pieces.join("").split(" ");
}
