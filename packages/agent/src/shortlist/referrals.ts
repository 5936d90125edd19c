import { anyOf } from "./refusals.js";

/** A name as code spells it. The patterns below ignore case, so they see each such name as this mark. */
const NAME = /\b[a-z]+(?:(?:_[a-z]+)+|(?:[A-Z][a-z]{2,}){1,6}(?<=[a-z]{3}))\b(?<!\b[a-z][A-Z]\w+)/g;
const MARK = "\uFFFC";
const OTHER = String.raw`(?:(?:the )?${MARK}(?: tool| skill)?|(?:another|an? (?:different|separate)|other) (?:tool|skill)s?\b)`;
const USE = "(?:use|call|see|try|prefer)";
const REFERRAL = anyOf(
  String.raw`\b${USE} (?!(?:this|it|when|for|to|the (?:tool|skill))\b)[^,;]{1,60}\binstead\b(?! of| to)`,
  String.raw`^(?:for|to|if|when) [^,]{1,80},? (?:please )?${USE} ${OTHER}(?:\.?$| for | instead)`,
  String.raw`^use ${OTHER}(?:\.?$| for | instead)`,
  String.raw`\b(?:handled by|go(?:es)? to|should use) ${OTHER}\.?$`,
  `(?:改用|[请請][使调調]?用|交[给給]) ?(?:其[他它]|[别別]的|${MARK})|[请請]改用`,
);

/** Whether a clause such as "For X, use other_skill" sends X elsewhere. One that names the skill itself does not. */
export function isReferral(clause: string, ownName?: string): boolean {
  let namesItself = false;
  const marked = clause.replace(NAME, (name) => {
    namesItself ||= name === ownName;
    return name === ownName ? name : MARK;
  });
  return REFERRAL.test(marked) && (!namesItself || marked.includes(MARK));
}
