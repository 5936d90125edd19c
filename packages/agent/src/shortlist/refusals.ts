export const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"), "i");

const NOT = String.raw`\b(?:(?:do )?not|never|cannot|dont|[a-z]{2,6}n['’]t)`;
const USE = "used?|call(?:ed)?|invoked?|choose|pick|select|trigger|rely on|be run|(?:run|ask) (?:it|this)";
const FIT =
  "intended|meant|designed|built|suited|suitable|appropriate|recommended|useful|applicable|supported|(?:good |ideal )?for(?! profit)";
const ZH_NOT =
  "不要|不[应應][该該当當]?|不可以?|不得|不宜|不建[议議]|不推[荐薦]|切?勿|禁止|[严嚴]禁|避免|不是|[并並]非";
const CANNOT = String.raw`\b(?:does not|doesn['’]t|will not|won['’]t|can ?not|can['’]t|unable to)\b`;

/** What may open a statement of what the skill is not for. */
const REFUSAL = anyOf(
  String.raw`${NOT}(?:, [^,]{1,30},)? (?:ever |to |to be |be )?(?:${USE}|${FIT}|the (?:right )?(?:tool|skill))\b(?! (?:your|memory)\b)`,
  String.raw`\b(?:this|it) is(?: not|n['’]t) an?\b|^not an?\b|^don['’]t:`,
  CANNOT,
  String.raw`\b(?:avoid (?:using|calling|it|this|for|when|if)|skip (?:it|this|for|when|if)|refrain from|no support for|out of scope)\b`,
  String.raw`\b(?:unsuitable|unsuited|inappropriate|unrelated|wrong tool) (?:for|to|when)\b|\b(?:unsupported|excludes|negative examples):`,
  String.raw`\b(?:is|are) (?:unsupported|excluded|not (?:covered|handled|available))(?=[.;]|$)|\bnothing to do with\b`,
  String.raw`(?:${ZH_NOT}|(?<![^\s，,；（请請])[别別])(?:[把将將在对對][^，,]{0,30}?)?被?(?:使用|[调調]用|拿|用(?![户戶]))`,
  "不用[于於来來在](?![^，,]*(?:即可|也能|就能|也可|就可))|不太?[适適][合用]|不支[持援]|不[会會]?(?:[处處]理|提供|回答)|不[负負][责責]|不涉及",
  "不能|[无無没沒]法|除外|[无無][关關](?=[。；]|$)|不在[^，,]{0,6}[范範][围圍]之?[内內]",
  "^(?:不要|不宜|[请請切]勿)(?!.*[本此该該](?:工具|技能))",
);
const INABILITY = anyOf(`^${CANNOT}$`);
/** An order is a refusal wherever it stands. */
const ORDER =
  /^(?:do not|don['’]?t|never) (?:use\b|call (?:it|this|for|when|if)\b)|\bbe (?:used|called|run|invoked)|^[不请請切]*(?:要|勿|用)/i;
/** "Use when the user cannot log in" and "files that are not used" describe the need, not the skill. */
const IN_A_CONDITION = anyOf(
  String.raw`\b(?:when(?:ever)?|where|if|who|that|which|why|whether) (?:(?!\bbut\b)[^,:(—])*$`,
  "(?:[当當]|如果|用[户戶]|排查|解[决決]|[诊診][断斷])[^，,：（时時]*$",
);
/** A condition may be a list: "Use when the user forgot a password, cannot log in or is locked out". */
const IN_A_LONG_CONDITION = /^use\b.{0,20}?\b(?:when(?:ever)?|if)\b(?!.*(?:;|\bbut\b|\bthis\b))/i;
/** What stands before a refusal whose subject is the skill, unlike "Flags content unsuitable for children". */
const OF_THE_SKILL = anyOf(
  String.raw`(?:^|[,;:(.—–#•*-]|\d\)|\b(?:and|but|so|it|is|are|should|must|may|tool|skill|function)\b) ?(?:(?:please|also|\w+ly|still|when|what) )*$`,
  String.raw`^(?:(?:the|this)(?: \S+){0,3}|\S+) $`,
);
const OF_THE_SKILL_IN_CHINESE =
  /(?:^|[\s,;:，；：（它但且]|工具|技能|功能|接口|函[数數])(?:[也还還暂暫时時请請并並]|目前)*$/;
/** In 修复无法启动的电脑 and 电脑无法开机时, the words describe a thing or a time. */
const DESCRIBES = /^[^,，；]*(?:的|[时時](?![间間区區]))/;
/** With no more than this after it, a refusal is about what came before: "For X, do not use it", "查天气时不要使用". */
const NO_OBJECT =
  /^(?:[\s.!;。！；]|this|it|tool|skill|function|here|[此本该該这這个個它]|工具|技能|使用)*(?:$|[;；，,])/i;
/** Where a sentence turns back to what the skill is for. */
const TURN = anyOf(
  String.raw`(?:[,;—–，；]| -) ?(?:but (?!also)|only |just |it (?:only|just) |use (?:it|this)\b|use (?:only|for|when|to) |returns (?!or |and ))`,
  "[,;，；] ?(?:但|而是|[只仅僅]|[适適]用|返回|支持|可以|用于)",
);
/** After what a skill cannot do, a new verb says what it does: "Doesn't need a key and returns the forecast". */
const NEW_VERB = /; |, it |,? and [a-z]+s (?:the|an?|any|all|its|their|your)\b/i;

/** Bounds the search for a turn, which would otherwise read the rest of a long text once for each refusal. */
const LONGEST_REFUSAL = 1000;

/** The sentence without its statements of what the skill is not for. */
export function withoutRefusal(sentence: string): string {
  // "Can't sleep?" is put to the user.
  if (/^(?:can['’]?t|cannot|[无無]法|不能).*[?？]$/i.test(sentence)) return sentence;
  const kept: string[] = [];
  let rest = sentence;
  for (let found = REFUSAL.exec(rest); found; found = REFUSAL.exec(rest)) {
    const [before, after] = [rest.slice(0, found.index), rest.slice(found.index + found[0].length)];
    const near = sentence.slice(0, sentence.length - rest.length + found.index).slice(-200);
    if (!refuses(near, found[0], after.slice(0, 100))) {
      kept.push(before + found[0]);
      rest = after;
      continue;
    }
    kept.push(
      NO_OBJECT.test(after) ? before.slice(0, Math.max(before.lastIndexOf(";"), before.lastIndexOf("；"), 0)) : before,
    );
    // A refusal inside brackets ends with them.
    const ends = /[(（][^)）]*$/.test(near) ? [/[)）]/] : INABILITY.test(found[0]) ? [TURN, NEW_VERB] : [TURN];
    rest = after.slice(Math.min(...ends.map((end) => end.exec(after.slice(0, LONGEST_REFUSAL))?.index ?? Infinity)));
  }
  return kept.join("") + rest;
}

/** Whether the words rule a use out, and do not describe a need or a thing. */
function refuses(before: string, words: string, after: string): boolean {
  if (ORDER.test(words + after.slice(0, 6)) || /\bwhen not to\b/i.test(before.slice(-5) + words)) return true;
  if (IN_A_CONDITION.test(before)) return false;
  if (/\p{sc=Han}/u.test(words)) return OF_THE_SKILL_IN_CHINESE.test(before) || !DESCRIBES.test(after);
  if (INABILITY.test(words) && IN_A_LONG_CONDITION.test(before)) return false;
  return NO_OBJECT.test(after) || /^(?:it|this) |^nothing|:$/i.test(words) || OF_THE_SKILL.test(before);
}
