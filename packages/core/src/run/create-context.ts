import type { Context } from "../context.js";
import { amend, SkillError, toSkillError } from "../errors.js";
import { sha256 } from "../hash.js";
import { canonicalJson } from "../json.js";
import type { Model } from "../model.js";
import { createTool } from "../planner/create-workbench.js";
import { generate } from "../prompt/generate.js";
import { render } from "../prompt/render.js";
import { watchTool } from "../trace/watch-tool.js";
import type { Call, Frame } from "./frame.js";
import { entriesOf, type MemoChain, type MemoEntry } from "./memo.js";
import { meter } from "./meter.js";

export async function createContext(frame: Frame, { entry, occurrence }: Call, input: unknown): Promise<Context> {
  const { task } = frame;
  const { skill } = entry;
  const tools: Record<string, unknown> = {};
  const { recorder } = task.reporter;
  for (const [name, tool] of entry.tools) {
    const made = await createTool(frame, tool);
    // What the model and a sub-agent do has events of its own.
    const watched = recorder?.keepsPayloads && name !== "model" && name !== "agent";
    tools[name] = watched ? watchTool(frame, recorder, name, tool, made) : made;
  }
  if (tools.model)
    tools.model = meter(frame, tools.model as Model, ({ messages }) => messages.map(({ content }) => content));
  const callCounts = new Map<string, number>();
  const memo: Record<string, MemoEntry> = {};
  let copied: MemoChain | undefined;

  return {
    taskId: task.id,
    originalQuery: task.originalQuery,
    caller: task.caller,
    maxTokens: task.maxTokens,
    config: task.configOf(skill),
    tools: tools as Context["tools"],
    get signal() {
      return frame.scope.signal;
    },
    get memo() {
      Object.assign(memo, Object.fromEntries([...entriesOf(frame.memo, copied)].reverse()));
      copied = frame.memo;
      return memo;
    },
    get idempotencyKey() {
      return sha256(canonicalJson([task.callerId, task.id, skill.name, input, occurrence])).slice(0, 32);
    },
    run(name, nestedInput) {
      const count = (callCounts.get(name) ?? 0) + 1;
      callCounts.set(name, count);
      const running = runDeclared(frame, name, nestedInput, count > 1 ? `${name}_${count}` : name);
      // A call that the executor left behind is cancelled, and that rejection must not crash the host.
      running.catch(() => {});
      return running;
    },
    beforeEffect: (thrown) => amend(toSkillError(thrown), { skill: skill.name, acted: false }),
    recall: (id) => frame.recall(id),
    defer: (cleanup) => frame.defer(cleanup),
    degrade: (fallback, why) => frame.degrade(fallback, why),
    render: (fields, template) => render(skill, fields, template),
    generate: (fields, options) => generate(frame, tools.model as Model | undefined, fields, options),
  };
}

async function runDeclared(frame: Frame, name: string, input: unknown, id: string): ReturnType<Context["run"]> {
  const { skill, skills } = frame.owner!.entry;
  const entry = skills.get(name);
  if (!entry && skill.optional?.includes(name)) {
    const fix = "Install its package. In a bundle, also add it to the runtime's skills.";
    throw new SkillError("missing_dependency", `${skill.name} needs ${name} for this, which is missing. ${fix}`);
  }
  if (!entry) {
    const message = `${skill.name} may not call ${name}, which it does not declare. Add it to its dependencies.`;
    throw new SkillError("permission_denied", message);
  }
  const result = await frame.call(entry, input, { id });
  await frame.remember(id, entry.skill, result.output);
  return result;
}
