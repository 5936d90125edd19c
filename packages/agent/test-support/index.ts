// Shared by the agent's own tests.
import { createRuntime, defineSkill, type RuntimeOptions, type Skill, type SkillDefinition } from "@skills/core";
import { type ScriptedModel, scriptedModel } from "@skills/core/testing";
import { vi } from "vitest";
import { type AgentOptions, createAgent, createAgentTool } from "../src/index.js";

export const text = { type: "string" } as const;

export function call(name: string, given: unknown = {}): { toolCalls: { name: string; arguments: unknown }[] } {
  return { toolCalls: [{ name, arguments: given }] };
}

export function lastMessage(model: ScriptedModel): string {
  return model.requests.at(-1)!.messages.at(-1)!.content;
}

export function offered(model: ScriptedModel, turn = -1): string[] {
  return model.requests.at(turn)!.tools!.map(({ name }) => name);
}

/** A harmless skill that gives its input back, unless `fields` say otherwise. `ran` lists the input of each run. */
export function spy(name: string, fields: Partial<SkillDefinition<never, unknown>> = {}): Skill & { ran: unknown[] } {
  const ran: unknown[] = [];
  const { execute = (_: unknown, input: unknown) => input } = fields;
  const recorded = vi.fn((context, input) => (ran.push(input), execute(context, input as never)));
  const runs = fields.steps ? {} : { execute: recorded };
  return { ...(defineSkill({ name, description: name, safety_tags: [], ...fields, ...runs }) as Skill), ran };
}

export function agentWith(
  skills: Skill[],
  replies: Parameters<typeof scriptedModel>[0],
  { agent, ...options }: Partial<RuntimeOptions> & { agent?: Partial<AgentOptions> } = {},
): ReturnType<typeof createAgent> & { model: ScriptedModel; runtime: ReturnType<typeof createRuntime> } {
  const model = scriptedModel(replies);
  const runtime = createRuntime({ skills, ...options, tools: { model, agent: createAgentTool(), ...options.tools } });
  return { model, runtime, ...createAgent({ runtime, ...agent }) };
}
