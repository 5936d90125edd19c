import { summarize, toSkillError } from "../errors.js";
import type { Model } from "../model.js";
import { type Frame, outwardFrom } from "./frame.js";

/** The model as one frame sees it: cancelled with the frame, held to the run's budget, and traced. */
export function meter({ task, scope, owner }: Frame, model: Model): Model {
  return {
    get available() {
      return model.available !== false;
    },
    async chat(request) {
      // A token for each character is generous, which is the safe side.
      const prompt = request.messages.reduce((sum, { content }) => sum + content.length, 0);
      const { maxTokens, release } = await task.budget.reserve(
        prompt,
        Math.min(request.maxTokens ?? Infinity, task.maxTokens),
      );
      const signal = request.signal ? AbortSignal.any([scope.signal, request.signal]) : scope.signal;
      const started = task.clock.now();
      const ended = () => ({ type: "model", step: owner?.step, ms: task.clock.now() - started }) as const;
      try {
        scope.throwIfEnded();
        const reply = await scope.race(model.chat({ ...request, maxTokens, signal }));
        task.budget.spendTokens(reply);
        for (const call of outwardFrom(owner)) call.tokens += reply.usage.inputTokens + reply.usage.outputTokens;
        task.emit(() => ({ ...ended(), model: reply.model, ...reply.usage }));
        return reply;
      } catch (thrown) {
        const error = toSkillError(thrown);
        if (error.code !== "no_model") task.emit(() => ({ ...ended(), error: summarize(error) }));
        throw error;
      } finally {
        release();
      }
    },
  };
}
