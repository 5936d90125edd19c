import { messageOf, SkillError, summarize, toSkillError } from "../errors.js";
import type { ChatReply, ChatRequest, Model } from "../model.js";
import { pausing } from "../pause/pausing.js";
import type { Evidence } from "../trace/recorder.js";
import { type Frame, outwardFrom } from "./frame.js";

/**
 * The model as one frame sees it: cancelled with the frame, held to the run's budget and the host's hook, and traced.
 * A resumed run gets its earlier replies again, in order, for the requests that `identify` finds alike.
 */
export function meter(frame: Frame, model: Model, identify: (request: ChatRequest) => unknown): Model {
  return {
    get available() {
      // A run that paused with a model must retrace its way, and use its approval, even where there is none.
      return model.available !== false || frame.journal?.holdsAny("model") === true;
    },
    async chat(request) {
      if (frame.paused) throw pausing();
      const asking = (): Promise<ChatReply> => ask(frame, model, request);
      const reply = await (frame.journal?.once("model", identify(request), asking) ?? asking());
      for (const call of outwardFrom(frame.owner)) call.usedModel = true;
      const fallback = `model:${reply.model}`;
      if (reply.fallback && !frame.degraded.some((earlier) => earlier.fallback === fallback)) {
        frame.degrade(fallback, reply.fallback);
      }
      return reply;
    },
  };
}

async function ask(frame: Frame, model: Model, request: ChatRequest): Promise<ChatReply> {
  const { task, scope, owner } = frame;
  if (task.rules.modelHooks.length > 0 && model.available !== false) await scope.race(clearWithHost(frame, request));
  // A token for each character is generous, which is the safe side.
  const prompt = request.messages.reduce((sum, { content }) => sum + content.length, 0);
  const { maxTokens, release } = await task.budget.reserve(
    prompt,
    Math.min(request.maxTokens ?? Infinity, task.maxTokens),
  );
  const signal = request.signal ? AbortSignal.any([scope.signal, request.signal]) : scope.signal;
  const started = task.clock.now();
  const ended = () => ({ type: "model", step: owner?.step, ms: task.clock.now() - started }) as const;
  const evidence = (reply?: ChatReply): Evidence => ({
    skill: owner?.entry.skill.name,
    data: {
      // The rest of a conversation is in the trace already.
      prompt: request.messages.slice(request.messages.findLastIndex(({ role }) => role === "assistant") + 1),
      reply: reply && { ...reply, message: { ...reply.message, providerData: undefined } },
    },
  });
  try {
    scope.throwIfEnded();
    const chat = (): Promise<ChatReply> => scope.race(model.chat({ ...request, maxTokens, signal }));
    const reply = await (task.spans?.chat(maxTokens, chat) ?? chat());
    task.budget.spendTokens(reply);
    for (const call of outwardFrom(owner)) call.tokens += reply.usage.inputTokens + reply.usage.outputTokens;
    task.reporter.emit(
      () => ({ ...ended(), model: reply.model, ...reply.usage }),
      () => evidence(reply),
    );
    for (const slip of reply.mended ?? []) task.emit(() => ({ type: "mend", step: owner?.step, slip }));
    return reply;
  } catch (thrown) {
    const error = toSkillError(thrown);
    if (error.code !== "no_model") task.reporter.emit(() => ({ ...ended(), error: summarize(error) }), evidence);
    throw error;
  } finally {
    release();
  }
}

async function clearWithHost({ task, owner }: Frame, request: ChatRequest): Promise<void> {
  const call = { caller: task.caller, skill: owner?.entry.skill.name, usage: task.budget.usage, request };
  for (const hook of task.rules.modelHooks) {
    try {
      if ((await hook(call)) === false) throw new Error("The quota is spent.");
    } catch (cause) {
      // This code ends the run, so no retry or fallback gets round the quota.
      throw new SkillError("budget_exceeded", `The host refused a model call. ${messageOf(cause)}`, { cause });
    }
  }
}
