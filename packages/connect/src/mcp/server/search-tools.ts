import type { CallToolResult, Tool } from "@modelcontextprotocol/server";
import { type JsonSchema, type Listing, type Skill, SkillError } from "@skills/core";
import { createContract, issueText } from "@skills/core/internal";
import type { Search } from "./options.js";
import type { Exchange } from "./run-call.js";
import type { Selection } from "./selection.js";
import { annotationsOf, toolOf } from "./tools.js";

export const FIND = "find_skills";
export const RUN = "run_skill";

const FIND_INPUT: JsonSchema = {
  type: "object",
  properties: {
    request: { type: "string", minLength: 1, description: "What needs doing, in plain words." },
    limit: { type: "integer", minimum: 1, maximum: 50, default: 5 },
  },
  required: ["request"],
};
const FIND_OUTPUT: JsonSchema = {
  type: "object",
  properties: { skills: { type: "array", items: { type: "object" }, description: "Tool definitions, best first." } },
  required: ["skills"],
};
const RUN_INPUT: JsonSchema = {
  type: "object",
  properties: {
    skill: { type: "string", description: `A name that ${FIND} gave.` },
    input: { type: "object", additionalProperties: true, description: "It must fit that skill's inputSchema." },
  },
  required: ["skill"],
};
const CONTRACTS = { [FIND]: createContract(FIND_INPUT), [RUN]: createContract(RUN_INPUT) };

/** The two tools that stand for these skills. Running one is as risky as the riskiest. */
export function searchTools(listings: readonly Listing[]): Tool[] {
  const hints = listings.map(annotationsOf);
  const readOnly = hints.every((hint) => hint.readOnlyHint);
  return [
    {
      name: FIND,
      description: `Searches ${listings.length} skills for those that can do a job, and returns each one's description and schemas. Call it before ${RUN}.`,
      inputSchema: FIND_INPUT as Tool["inputSchema"],
      outputSchema: FIND_OUTPUT,
      annotations: { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false },
    },
    {
      name: RUN,
      description: `Runs one skill that ${FIND} gave, and returns its output.`,
      inputSchema: RUN_INPUT as Tool["inputSchema"],
      annotations: {
        readOnlyHint: readOnly,
        destructiveHint: hints.some((hint) => hint.destructiveHint),
        idempotentHint: readOnly,
        openWorldHint: hints.some((hint) => hint.openWorldHint),
      },
    },
  ];
}

export async function readArguments<T>(tool: typeof FIND | typeof RUN, given: unknown): Promise<T> {
  const { value, issues } = await CONTRACTS[tool](given ?? {}, "refuse");
  if (issues.length === 0) return value as T;
  throw new SkillError("invalid_input", `Bad input for ${tool}: ${issues.map((issue) => issueText(issue)).join(" ")}`);
}

/** One index serves every caller, until the catalogue changes. */
export function createFind(
  selection: Selection,
  search: Search,
): (exchange: Exchange, given: unknown) => Promise<CallToolResult> {
  const indexes = new WeakMap<readonly Skill[], ReturnType<Search>>();
  return async ({ caller, context }, given) => {
    const { signal } = context.mcpReq;
    const { request, limit } = await readArguments<{ request: string; limit: number }>(FIND, given);
    const candidates = selection.candidates();
    const index = indexes.get(candidates) ?? indexes.set(candidates, search(candidates)).get(candidates)!;
    const served = new Map((await selection.list(caller)).map((listing) => [listing.skill.name, listing]));
    const found = await index.find(request, limit, { signal, where: ({ name }) => served.has(name) });
    const skills = found.map(({ name }) => toolOf(served.get(name)!));
    const texts = [JSON.stringify({ skills }), ...(skills.length > 0 ? [] : ["No skill matches. Try other words."])];
    return { content: texts.map((text) => ({ type: "text", text })), structuredContent: { skills } };
  };
}
