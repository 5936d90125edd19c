import { type AgentOptions, createAgent } from "@skills/agent";
import { createRuntime, defineSkill, type Skill } from "@skills/core";
import type { Endpoint } from "./endpoint.js";
import { MOST_CALLS } from "./sample.js";

export const PLAIN = "plain";
export const MAX_TURNS = MOST_CALLS + 1;
export const MAX_TOKENS = 400;
/** The closing words are not scored, and on a small machine they would take most of the time. */
const INSTRUCTIONS = "Keep your final answer to one short sentence.";

export interface Mode {
  label: string;
  options: Omit<AgentOptions, "runtime">;
}

/** Resolves to the final answer, or throws if the mode reaches none. */
export async function ask(mode: Mode, request: string, skills: Skill[], endpoint: Endpoint): Promise<string> {
  if (mode.label === PLAIN) return plainLoop(request, skills, endpoint);
  // The agent finds its model in the environment, as it does for a user who sets nothing else.
  Object.assign(process.env, { OPENAI_BASE_URL: endpoint.baseUrl, AGENT_SKILLS_MODEL: endpoint.model });
  const runtime = createRuntime({ skills: [...skills, ...unshown(skills)], maxTokens: MAX_TOKENS });
  const agent = createAgent({ runtime, maxTurns: MAX_TURNS, instructions: INSTRUCTIONS, ...mode.options });
  return (await agent.ask(request)).answer;
}

/** Stands for the rest of the catalogue, so that the agent offers its second search, as it would there. */
function unshown(shown: Skill[]): Skill[] {
  return shown.length < 10
    ? []
    : [defineSkill({ name: "zzz", description: "zzz", safety_tags: [], execute: () => "" })];
}

interface Completion {
  choices: [{ message: { content?: string; tool_calls?: { id: string; function: Record<string, string> }[] } }];
}

/** The loop from any provider's guide. The skills check their input, as tools do in most frameworks. */
async function plainLoop(request: string, skills: Skill[], { baseUrl, model }: Endpoint): Promise<string> {
  const runtime = createRuntime({ skills });
  const tools = skills.map(({ name, description, inputs }) => ({
    type: "function",
    function: { name, description, parameters: inputs },
  }));
  const messages: object[] = [
    { role: "system", content: `You help the user by calling tools.\n${INSTRUCTIONS}` },
    { role: "user", content: request },
  ];
  for (let turn = 0; turn < MAX_TURNS; turn++) {
    const body = JSON.stringify({ model, messages, ...(tools.length > 0 && { tools }), max_tokens: MAX_TOKENS });
    const response = await fetch(`${baseUrl}/chat/completions`, { method: "POST", body });
    if (!response.ok) throw new Error(`The endpoint answered ${response.status}: ${await response.text()}`);
    const { message } = ((await response.json()) as Completion).choices[0];
    if (!message.tool_calls?.length) return message.content ?? "";
    messages.push(message);
    for (const { id, function: call } of message.tool_calls) {
      let content: string;
      try {
        content = JSON.stringify((await runtime.run(call.name!, JSON.parse(call.arguments!))).output);
      } catch (error) {
        content = `Error: ${(error as Error).message}`;
      }
      messages.push({ role: "tool", tool_call_id: id, content });
    }
  }
  throw new Error(`The model gave no answer in ${MAX_TURNS} turns.`);
}
