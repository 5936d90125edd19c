import { isReferral } from "./referrals.js";
import { anyOf, withoutRefusal } from "./refusals.js";

/** These rule out the rest of their clause. */
const EXCEPTION = new RegExp(
  anyOf(
    String.raw`(?:(?<!/)\b(?:except|excluding|but not|anything other than)\b|[,(] ?not\b(?! only))(?:(?! and [a-z]+s (?:the|an?|its|their)\b)[^,;，；)）])*`,
    "(?:不包[括含]|而不是|而非)[^,;，；)）]*",
    "(?<![^，,；（])除了?[^，,；]{1,30}?[以之]?外(?![，,]?[还還也])",
  ),
  "gi",
);
/** A line break ends a sentence only before a new paragraph, item or capital, as YAML text is often wrapped. */
const SENTENCE_END =
  /(?<=[。！？]|[.!?](?=\p{sc=Han})(?<!\d\.)|[a-z]{2}\.(?=[A-Z][a-z]+ )|(?<!\b(?:e\.g|i\.e|vs|incl|Mrs?|Dr|\d))[.!?](?=\s)(?<!(?:\.[A-Z]|etc)\.(?= [a-z]))|\d\.(?= [A-Z])(?<!^\s*\d+\.))|(?=\n[ \t]*(?:\n|[-*•] |\d+[.)] |#|[A-Z][a-z]+[ :]))/mu;
const LIST_ITEM = /^\s*(?:[-*•+]\s|\d+[.)]\s|\d+、|[(（]\d+[)）])/;
/** Most texts hold none of these, and are passed over at once. */
const WORTH_READING =
  /not|n['’]t\b|dont|never|no s|un[asr]|avoid|skip|negative|refrain|scope|inappr|exc|instead|other|wrong|different|separate|(?:use|call|see|try|prefer|by|to) (?:the )?`?[a-z]+_|[不勿别別禁避非无無没沒改请請除交]/i;
const CAMEL_CASE = /\b[a-z]+[A-Z]/;

/** A description without its words on when not to use the skill, which would attract the very requests that they name. */
export function withoutWhenNot(description: string, ownName?: string): string {
  if (!WORTH_READING.test(description) && !CAMEL_CASE.test(description)) return description;
  // What a refusing heading or lead-in goes on to cover: the section under a heading of this level, or a list.
  let refusedLevel = 0;
  let inRefusedList = false;
  let inRefusedItem = false;
  const kept = description
    .replaceAll("\r\n", "\n")
    .split(SENTENCE_END)
    .map((raw) => {
      const sentence = raw
        .replace(/\*\*|`/g, "")
        .replace(/\s+/g, " ")
        .trim();
      const level = sentence.search(/[^#]|$/);
      if (!sentence || (refusedLevel && (!level || level > refusedLevel))) return "";
      // An item may have several sentences.
      inRefusedItem = inRefusedList && (LIST_ITEM.test(raw) || (inRefusedItem && !raw.startsWith("\n")));
      if (inRefusedItem) return "";
      const rest = withoutRefusal(sentence);
      refusedLevel = rest === sentence ? 0 : level;
      inRefusedList = rest !== sentence && !LIST_ITEM.test(raw) && /(?:[:：]|\b(?:for|use|when))$/i.test(sentence);
      const clauses = rest.replace(EXCEPTION, "").split(/(?<=[;；]) ?/);
      return clauses.filter((clause) => !isReferral(clause, ownName)).join(" ");
    });
  return kept.filter(Boolean).join(" ");
}
