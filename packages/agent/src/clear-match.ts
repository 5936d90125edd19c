import type { Skill, Workbench } from "@skills/core";
import type { Match } from "./shortlist/types.js";
import { splitUrls } from "./urls.js";

/** A match is clear when it explains this much of the request, and its score leads any that explains as much by this factor. */
const LEAST_COVERAGE = 0.55;
const LEAD = 1.3;

/** The harmless skill that a request clearly means, with its input; or why there is none. */
export function clearMatch(
  request: string,
  matches: Match<Skill>[],
  workbench: Workbench,
): { skill: Skill; input: Record<string, unknown> } | string {
  const { urls } = splitUrls(request);
  if (matches.length === 0) return "no skill matches this request";
  // Only the skills that explain the most of the request compete, and a URL in it favours those that take one.
  const most = Math.max(...matches.map(({ coverage }) => coverage));
  const fullest = matches.filter(({ coverage }) => coverage === most);
  const takers = urls.length > 0 ? fullest.filter((match) => urlField(match.skill)) : [];
  const [{ skill, score }, rival] = (takers.length > 0 ? takers : fullest) as [Match<Skill>, Match<Skill>?];
  if (most < LEAST_COVERAGE || (rival && rival.score * LEAD > score)) return "no skill matches this request clearly";
  if (!workbench.find(skill.name)!.readOnly) return `the best match, ${skill.name}, may have side effects`;
  const input = readInput(skill, urls);
  return input ? { skill, input } : `the inputs of ${skill.name} cannot be read straight from the request`;
}

function readInput(skill: Skill, urls: string[]): Record<string, unknown> | undefined {
  const { properties = {}, required = [] } = skill.inputs;
  // Even an optional input may be what the request is about, so running on defaults would be a guess.
  if (urls.length === 0) return Object.keys(properties).length === 0 ? {} : undefined;
  const field = urlField(skill);
  if (!field || required.some((name) => name !== field && Object(properties[name]).default === undefined))
    return undefined;
  if (Object(properties[field]).type === "array") return { [field]: urls };
  return urls.length === 1 ? { [field]: urls[0] } : undefined;
}

function urlField({ inputs }: Skill): string | undefined {
  const fields = Object.entries(inputs.properties ?? {}).filter(
    ([name, schema]) => /(^|_)(url|uri|link)s?$/i.test(name) || ["uri", "url"].includes(Object(schema).format),
  );
  return fields.length === 1 ? fields[0]![0] : undefined;
}
