import { fail, ok } from "node:assert/strict";
import { SkillError, toSkillError } from "../errors.js";
import { isRecord } from "../json.js";
import type { Model } from "../model.js";
import type { RuntimeSettings } from "../run/options.js";
import { createRuntime } from "../runtime.js";
import { typesOf } from "../schema/describe.js";
import { issueText, type JsonType } from "../schema/json-schema.js";
import { isSkill, PARTS, type RunResult, type Skill } from "../skill.js";
import type { HostTools } from "../tool.js";
import { failingTool } from "./fake-tool.js";
import { scriptedModel } from "./scripted-model.js";

export interface FailCaseOptions<Input> {
  /** A good input, which each case spoils in its own way. */
  input: Input;
  /** Fakes that work, or a function that makes new ones for each case. Any other tool fails, so none is ever real. */
  tools?: HostTools | (() => HostTools);
  /** The skills that it calls, unless its package brings them. */
  skills?: readonly Skill[];
  config?: RuntimeSettings["config"];
}

export interface FailCase {
  name: string;
  /** Rejects, saying why, if the skill mishandles the case. */
  run(): Promise<void>;
}

const ODD = " 引号“”'\"`\\ <b>&amp; {{ x }} {% if %} ${y} %s $& \u0000\u202e\u200b é e\u0301 👩‍👩‍👧 \ud83d\r\n\t";
const LONG = " The quick test runs on. 这段文字很长。".repeat(30_000);
const SAMPLES: [JsonType[], unknown][] = [
  [["string"], "text"],
  [["number", "integer"], 7],
  [["object"], {}],
];
/** These mean a bug in the skill, where any other code is a failure that it saw coming. */
const CRASHES = ["execution_failed", "invalid_output", "invalid_skill", "template_error"];

/**
 * The standard ways to fail, for any skill: `for (const { name, run } of failCases(skill, { input })) test(name, run)`.
 * Each must end in a valid result or a deliberate SkillError. Side effects are approved, so point them at fakes.
 */
export function failCases<Input extends object>(
  skill: Skill<Input>,
  options: FailCaseOptions<NoInfer<Input>>,
): FailCase[] {
  const { input, skills = [], config } = options;
  const toolNames = toolsOf(skill as Skill, skills);

  async function survive(spoiled: unknown, overrides: HostTools = {}): Promise<RunResult | SkillError> {
    const down = failingTool(() => new SkillError("upstream_error", "This tool has no fake.", { acted: false }));
    const working = typeof options.tools === "function" ? options.tools() : options.tools;
    const tools = {
      ...Object.fromEntries(toolNames.map((name) => [name, down])),
      model: silentModel(),
      ...working,
      ...overrides,
    };
    const crashes: string[] = [];
    const outcome = await createRuntime({ skills: [skill, ...skills], tools, config, safety: "open" })
      .run(skill.name, spoiled, {
        onEvent(event) {
          if (event.type === "fallback" && CRASHES.includes(event.code!))
            crashes.push(`${event.code}: ${event.reason}`);
        },
      })
      .catch(toSkillError);
    if (outcome instanceof SkillError && CRASHES.includes(outcome.code))
      crashes.push(`${outcome.code}: ${outcome.message}`);
    ok(
      crashes.length === 0,
      `${skill.name} must give a result or throw a SkillError of its own, but it crashed. ${crashes[0]}`,
    );
    return outcome;
  }

  /** One field at a time, because a field that validation refuses would keep the others from the executor. */
  async function surviveEach(text: (given: string) => string, list?: () => unknown[]): Promise<void> {
    for (const [name, value] of Object.entries(input)) await survive({ ...input, [name]: spoil(value, text, list) });
  }

  const cases: Record<string, () => Promise<unknown>> = {
    async "upstream timeout"() {
      let asked = false;
      const slow = failingTool(
        () => ((asked = true), new SkillError("timeout", "The upstream timed out.", { retryable: true })),
      );
      const outcome = await survive(input, Object.fromEntries(toolNames.map((name) => [name, slow])));
      const honest = !asked || outcome instanceof SkillError || outcome.degraded.length > 0;
      ok(honest, `${skill.name} hid a timeout. Let the error through, or call context.degrade.`);
    },
    async "empty data"() {
      await surviveEach(
        () => "",
        () => [],
      );
      await survive(input, { model: silentModel() });
    },
    "odd characters": () => surviveEach((text) => text + ODD),
    async "a wrong parameter type"() {
      for (const [name, schema] of Object.entries(skill.inputs.properties ?? {})) {
        const allowed = isRecord(schema) ? typesOf(schema) : undefined;
        const wrong = SAMPLES.find(([types]) => !types.some((type) => allowed?.includes(type)));
        const outcome = await survive({ ...input, [name]: wrong?.[1] });
        const refused =
          outcome instanceof SkillError && outcome.code === "invalid_input" && outcome.message.includes(name);
        ok(refused || !allowed || !wrong, `${skill.name} took ${JSON.stringify(wrong?.[1])} for ${name}.`);
      }
    },
    "extreme length": () => surviveEach((text) => text + LONG),
    "a missing template field": () =>
      survive(Object.fromEntries(Object.entries(input).filter(([name]) => skill.inputs.required?.includes(name)))),
  };

  return Object.entries(cases).map(([name, check]) => ({
    name,
    async run() {
      // Otherwise every case would stop at validation, and pass.
      const [issue] = (await skill[PARTS].input(input, "refuse")).issues;
      if (issue) fail(`failCases needs a good input for ${skill.name}, and ${issueText(issue)}`);
      await check();
    },
  }));
}

function silentModel(): Model {
  return { available: true, chat: (request) => scriptedModel([""]).chat(request) };
}

/** Changes each text in a value. */
function spoil(value: unknown, text: (given: string) => string, list?: () => unknown[]): unknown {
  if (typeof value === "string") return text(value);
  if (Array.isArray(value)) return list?.() ?? value.map((item) => spoil(item, text));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, spoil(field, text, list)]));
}

function toolsOf(skill: Skill, others: readonly Skill[]): string[] {
  const involved = new Set([skill, ...others]);
  const names = new Set<string>();
  for (const each of involved) {
    for (const name of each.dependencies) {
      const packaged = each[PARTS].resolved[name];
      if (isSkill(packaged)) involved.add(packaged);
      else if (!others.some((other) => other.name === name)) names.add(name);
    }
  }
  return [...names];
}
