const either = (...patterns: string[]): string => `(?:${patterns.join("|")})`;

const NOT = String.raw`\b(?:not|never|cannot|dont|[a-z]{2,6}n['’]t)`;
const USE = either("used?", "call(?:ed)?", "invoked?", "choose", "chosen", "pick", "select");
const FIT = either(
  "intended|meant|designed|built|suited|suitable|appropriate|recommended|useful|good|applicable|usable",
  "the (?:right )?(?:tool|skill)",
);
const ZH_NOT =
  "(?:不要|不[应應][该該当當]?|不可以?|不能|不得|不宜|不建[议議]|不推[荐薦]|[请請切]?勿|(?<![识識类類性级級区區分特个個告辨鉴差])[别別]|禁止|[严嚴]禁|避免|不是|[并並]非|不)";

/** What opens a statement of what a skill is not for. */
const REFUSAL = new RegExp(
  either(
    String.raw`${NOT} (?:ever |to |to be |be )?(?:${USE}|${FIT}|for|supported)\b`,
    String.raw`\b(?:does not|doesn['’]t|will not|won['’]t|cannot|can not|can['’]t|unable to)\b`,
    String.raw`\b(?:avoid (?:using|calling|it|this|for|when|if)|refrain from|no support for)\b`,
    String.raw`\b(?:unsuitable|unsuited|inappropriate) (?:for|to|when)\b|\b(?:out of scope|unsupported):`,
    `${ZH_NOT}(?:[把将將在对對][^，,]{0,30}?)?被?(?:使用|[调調]用|用(?![户戶担擔]))`,
    "不太?[适適][合用]|不支[持援]|不[会會]?[处處]理|不[负負][责責]|不能|[无無]法",
  ),
  "i",
);
/** These rule out what follows them in the clause, and never what comes before. */
const EXCEPTION =
  /(?:\b(?:except|but not|rather than|instead of)\b|, not\b(?! only)|不包[括含]|而不?[是非](?<!而是))[^,，)）]*/gi;
/** "For X, use other_skill instead" sends X elsewhere. */
const REFERRAL =
  /\b(?:use|call|see|try|prefer) (?!this\b|it\b|when\b|for\b|to\b).{1,60}\binstead\b(?! of)|[请請]?改用|[请請]使?用其[他它]/i;
/** A refusal inside "use when the user cannot log in" describes the need, not the skill. */
const CONDITION =
  /\b(?:when|if|who|that|which|why|whether)\b[^,:(—]*$|(?:[当當]|如果|用[户戶]|排查|解[决決]|[诊診][断斷])[^，,：（]*$/i;
const ABOUT_A_NEED = /^(?:does|will|won|can|unable|不能(?!使?用)|[无無]法|不支)/i;
/** Where a sentence turns back to what the skill is for. */
const TURN = /[,:—，] ?(?:but |only |instead,? |use (?:it |this )?(?:only )?(?:for|when|to)\b|但|而是|[只仅僅])|[)）]/i;
const SENTENCE_END =
  /(?<=[。！？；;]|(?<!\b(?:e\.g|i\.e|vs))[.!?](?=\s))|\n(?=\s*(?:\n|[-*•] |\d+[.)] |#)|[A-Z][a-z]* (?:[a-z]+ ){0,3}[a-z]*:|Use |Returns )/;
const NO_OBJECT = /^(?:[\s.!;。！；]|this|it|tool|skill|function|here|[此本该該这這个個它]|工具|技能)*$/i;
const LIST_ITEM = /^\s*(?:[-*•]|\d+[.)])\s/;

/** A description without its words on when not to use the skill, which would attract the very requests that they name. */
export function withoutWhenNot(description: string): string {
  let inRefusedList = false;
  const kept = description.split(SENTENCE_END).map((raw) => {
    if (!raw.trim() || (inRefusedList && LIST_ITEM.test(raw))) return "";
    const sentence = raw.replace(/[*`]/g, "").replace(/\s+/g, " ").trim();
    const rest = REFERRAL.test(sentence) && !REFUSAL.test(sentence) ? "" : withoutRefusal(sentence);
    inRefusedList = rest !== sentence && (/[:：]$/.test(sentence) || sentence.startsWith("#"));
    return rest.replace(EXCEPTION, "");
  });
  return kept.filter(Boolean).join(" ");
}

function withoutRefusal(sentence: string): string {
  const found = REFUSAL.exec(sentence);
  if (!found) return sentence;
  const [before, after] = [sentence.slice(0, found.index), sentence.slice(found.index + found[0].length)];
  if (ABOUT_A_NEED.test(found[0]) && CONDITION.test(before)) return sentence;
  const turn = after.search(TURN);
  const refused = turn < 0 ? after : after.slice(0, turn);
  // With nothing after it, the refusal is about what came before: "For X, do not use it", "查天气时不要使用".
  const looksBack = NO_OBJECT.test(refused);
  const head = looksBack ? "" : before;
  return head + (turn < 0 ? "" : after.slice(turn).replace(new RegExp(`${REFUSAL.source}.*`, "i"), ""));
}
