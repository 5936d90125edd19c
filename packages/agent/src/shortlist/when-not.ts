const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"), "i");

const NOT = String.raw`\b(?:(?:do )?not|never|cannot|dont|[a-z]{2,6}n['’]t)`;
const USE = "used?|call(?:ed)?|invoked?|choose|pick|select|trigger|rely on";
const FIT = "intended|meant|designed|built|suited|suitable|appropriate|recommended|useful|applicable|supported|for";
const ZH_NOT =
  "不要|不[应應][该該当當]?|不可以?|不得|不宜|不建[议議]|不推[荐薦]|切?勿|禁止|[严嚴]禁|避免|不是|[并並]非";

/** What opens a statement of what the skill is not for. */
const REFUSAL = anyOf(
  String.raw`${NOT} (?:ever |to |to be |be )?(?:${USE}|${FIT}|the (?:right )?(?:tool|skill))\b|\b(?:this|it) is(?: not|n['’]t) an?\b`,
  String.raw`\b(?:does not|doesn['’]t|will not|won['’]t|can ?not|can['’]t|unable to)\b`,
  String.raw`\b(?:avoid (?:using|calling|it|this|for|when|if)|skip (?:it|this|for|when|if)|refrain from|no support for|out of scope)\b`,
  String.raw`\b(?:unsuitable|unsuited|inappropriate) (?:for|to|when)\b|\b(?:unsupported|excludes|negative examples):`,
  String.raw`(?:${ZH_NOT}|(?<![^\s，,；（请請])[别別])(?:[把将將在对對][^，,]{0,30}?)?被?(?:使用|[调調]用|拿|用(?![户戶]))`,
  "不用[于於来來在]|不太?[适適][合用]|不支[持援]|不[会會]?(?:[处處]理|提供)|不[负負][责責]|不能|[无無]法|除外",
);
/** "Use when the user cannot log in" and "files that are not used" describe the need, not the skill. */
const IN_A_CONDITION = anyOf(
  String.raw`\b(?:when|if|who|that|which|why|whether) (?:(?!\bbut\b)[^,:(—])+$`,
  "(?:[当當]|如果|用[户戶]|排查|解[决決]|[诊診][断斷])[^，,：（时時]*$",
);
/** An order is a refusal wherever it stands. */
const ORDER = /^(?:do not|don['’]?t|never) (?:use|call)\b|be used|不要|勿|不用|不太?[适適]/i;
/** With no more than this after it, a refusal is about what came before: "For X, do not use it", "查天气时不要使用". */
const NO_OBJECT = /^(?:[\s.!;。！；]|this|it|tool|skill|function|here|[此本该該这這个個它]|工具|技能)*(?:$|[;；，,])/i;
/** Where a sentence turns back to what the skill is for. */
const TURN =
  /[,;—，；] ?(?:but |only |use (?:it|this)\b|use (?:only|for|when|to) |returns |但|而是|[只仅僅]|[适適]用|返回)/i;
/** These rule out the rest of their clause. */
const EXCEPTION = /(?:\b(?:except|excluding|but not)\b|[,(] ?not\b(?! only)|不包[括含]|而不是|而非)[^,;，；)）]*/gi;
/** "For X, use other_skill" sends X elsewhere. */
const REFERRAL = anyOf(
  String.raw`\b(?:use|call|see|try|prefer) (?!this\b|it\b|when\b|for\b|to\b)[^,;]{1,60}\binstead\b(?! of)`,
  String.raw`(?:^for [^,]{1,80}, (?:use|call|see)|^use) [a-z]+(?:_[a-z]+)+(?:\.?$| for )`,
  "改用|[请請]使?用(?:其[他它]| ?[a-z]+_[a-z])",
);
/** A line break ends a sentence only before a new paragraph, item or capital, as YAML text is often wrapped. */
const SENTENCE_END =
  /(?<=[。！？]|(?<!\b(?:e\.g|i\.e|vs|\d))[.!?](?=\s)(?<!(?:\.[A-Z]|etc)\.(?= [a-z]))|\d\.(?= [A-Z])(?<!^\s*\d+\.))|\n(?=[ \t]*(?:\n|[-*•] |\d+[.)] |#|[A-Z][a-z]+[ :]))/m;
const LIST_ITEM = /^\s*(?:[-*•]|\d+[.)])\s/;
/** Most texts hold none of these, and are passed over at once. */
const WORTH_READING =
  /not|n['’]?t\b|never|no s|un[as]|avoid|skip|negative|refrain|scope|inappr|exc|instead|(?:use|call|see) \w+_|[不勿别別禁避非无無改请請除]/i;

/** A description without its words on when not to use the skill, which would attract the very requests that they name. */
export function withoutWhenNot(description: string): string {
  if (!WORTH_READING.test(description)) return description;
  // What a refusing heading or lead-in goes on to cover.
  let refusing: "section" | "list" | undefined;
  const kept = description.split(SENTENCE_END).map((raw) => {
    const sentence = raw
      .replace(/\*\*|`/g, "")
      .replace(/\s+/g, " ")
      .trim();
    const isHeading = sentence.startsWith("#");
    if (!sentence || (refusing === "section" && !isHeading) || (refusing === "list" && LIST_ITEM.test(raw))) return "";
    const rest = withoutRefusal(sentence);
    refusing = rest === sentence ? undefined : isHeading ? "section" : /[:：]$/.test(sentence) ? "list" : undefined;
    const clauses = rest.replace(EXCEPTION, "").split(/(?<=[;；]) ?/);
    return clauses.filter((clause) => !REFERRAL.test(clause)).join(" ");
  });
  return kept.filter(Boolean).join(" ");
}

function withoutRefusal(sentence: string): string {
  const kept: string[] = [];
  let rest = sentence;
  for (let found = REFUSAL.exec(rest); found; found = REFUSAL.exec(rest)) {
    const [before, after] = [rest.slice(0, found.index), rest.slice(found.index + found[0].length)];
    if (!ORDER.test(found[0]) && IN_A_CONDITION.test(before.slice(-100))) {
      kept.push(before + found[0]);
      rest = after;
      continue;
    }
    kept.push(
      NO_OBJECT.test(after) ? before.slice(0, Math.max(before.lastIndexOf(";"), before.lastIndexOf("；"), 0)) : before,
    );
    // A refusal inside brackets ends with them.
    const end = after.search(/[(（][^)）]*$/.test(before.slice(-100)) ? /[)）]/ : TURN);
    rest = end < 0 ? "" : after.slice(end);
  }
  return kept.join("") + rest;
}
