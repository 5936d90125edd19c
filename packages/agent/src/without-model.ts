import { type Listing, type Skill, SkillError } from "@skills/core";
import type { Desk } from "./run-calls.js";
import type { Match } from "./shortlist/shortlist.js";
import { splitUrls } from "./urls.js";

/** A match is clear when it explains this much of the request, and its score leads any that explains as much by this factor. */
const LEAST_COVERAGE = 0.55;
const LEAD = 1.3;
const SET_UP =
  "To let a model choose, set AGENT_SKILLS_MODEL, with OPENAI_API_KEY or the OPENAI_BASE_URL of any OpenAI-compatible server.";

/** With no model, runs the best match only when nothing has to be guessed. Otherwise it throws `no_model`, with the candidates. */
export async function runBestMatch(
  { workbench, steps }: Desk,
  request: string,
  matches: Match<Skill>[],
): Promise<unknown> {
  const candidates = matches.slice(0, 5).map(({ skill }) => skill);
  workbench.emit({ type: "skills.shown", skills: candidates.map(({ name }) => name) });
  const choice = choose(matches, splitUrls(request).urls, (skill) => workbench.find(skill.name)!);
  if (typeof choice === "string") {
    const lines = candidates.map(
      ({ name, description }) =>
        `  ${name}: ${description
          .replace(/\s+/g, " ")
          .split(/(?<=\. |。)/)[0]!
          .trim()}`,
    );
    const message = [
      `No model is set up, and ${choice}.`,
      ...(lines.length > 0 ? ["Candidates, to run by name:", ...lines] : []),
      SET_UP,
    ];
    throw new SkillError("no_model", message.join("\n"), {
      details: { candidates: candidates.map(({ name }) => name) },
    });
  }

  const { name } = choice.skill;
  const result = await workbench.runPlan(
    { steps: [{ skill: name, with: choice.input }], answer: { $from: name } },
    "match",
  );
  steps.push(...result.steps);
  if (result.steps[0]!.status === "failed") throw result.steps[0]!.error;
  return result.answer;
}

/** The skill and its input, or why there is none. */
function choose(
  matches: Match<Skill>[],
  urls: string[],
  listing: (skill: Skill) => Listing,
): { skill: Skill; input: Record<string, unknown> } | string {
  if (matches.length === 0) return "no skill matches this request";
  // Only the skills that explain the most of the request compete, and a URL in it favours those that take one.
  const most = Math.max(...matches.map(({ coverage }) => coverage));
  const fullest = matches.filter(({ coverage }) => coverage === most);
  const takers = urls.length > 0 ? fullest.filter((match) => urlField(match.skill)) : [];
  const [{ skill, score }, rival] = (takers.length > 0 ? takers : fullest) as [Match<Skill>, Match<Skill>?];
  if (most < LEAST_COVERAGE || (rival && rival.score * LEAD > score)) return "no skill matches this request clearly";
  if (!listing(skill).readOnly) return `the best match, ${skill.name}, may have side effects`;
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
