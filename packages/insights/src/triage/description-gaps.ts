import type { WordGaps } from "@skills/agent/internal";
import type { Skill } from "@skills/core";
import { listOf } from "@skills/core/internal";

const SHORTEST = 40;
const CHINESE = /\p{sc=Han}/u;
const SAYS_WHEN = /\b(use[ds]?|when(ever)?|if|for)\b|[当當]|[时時]|用[于於来來]|[适適]用|使用/i;

/** What keeps a skill from being found and chosen for this request, the weightiest first. */
export function descriptionGaps(skill: Skill, request: string, { missing, refused }: WordGaps): string[] {
  const { description, examples = [], tags = [], inputs } = skill;
  const texts = [description, ...examples, ...tags];
  const language = CHINESE.test(request) ? "Chinese" : "English";
  const speaksIt = texts.some((text) => (language === "Chinese" ? CHINESE : /[a-z]{2}\W+[a-z]{2}/i).test(text));
  const unexplained = Object.entries(inputs.properties ?? {}).flatMap(([name, schema]) =>
    Object(schema).description ? [] : name,
  );
  const gaps = [
    !speaksIt && `It has no text in ${language}, which the request is in. Add an example in ${language}.`,
    missing.length > 0 &&
      `It lacks these words of the request: ${listOf(missing, 12)}. Add those that name the task to its description or examples.`,
    refused.length > 0 &&
      `These words are only in what it says not to use it for: ${listOf(refused, 12)}. Narrow that sentence if the request is one for this skill.`,
    // A Chinese character says about as much as three letters.
    Buffer.byteLength(description.trim()) < SHORTEST &&
      "Its description is very short. Say when to use it, and what it returns.",
    Buffer.byteLength(description.trim()) >= SHORTEST &&
      !SAYS_WHEN.test(description) &&
      'Its description does not say when to use it. Begin with "Use when".',
    examples.length === 0 && "It has no examples. Add this request as one.",
    unexplained.length > 0 && `These parameters have no description: ${listOf(unexplained, 12)}.`,
  ];
  return gaps.filter((gap) => gap !== false);
}
