import type { CallResult } from "../context.js";
import { toSkillError } from "../errors.js";
import type { ChatReply } from "../model.js";
import type { Skill } from "../skill.js";
import { type Attributes, CLIENT_KIND, ERROR_STATUS, hostTracer, type Span, type Tracer } from "./tracer.js";

/** Undefined when the host has no OpenTelemetry SDK. */
export function spansFor(traceId: string): Spans | undefined {
  const tracer = hostTracer();
  return tracer && new Spans(tracer, traceId);
}

/**
 * One run's spans, in the GenAI conventions. They wrap the work rather than listen to its events, so that the host's
 * own spans, such as those of its HTTP client, fall inside them.
 */
export class Spans {
  readonly #tracer: Tracer;
  readonly #traceId: string;

  constructor(tracer: Tracer, traceId: string) {
    this.#tracer = tracer;
    this.#traceId = traceId;
  }

  agent<T>(name: string, work: () => Promise<T>): Promise<T> {
    return this.#span("invoke_agent", name, { "gen_ai.agent.name": name }, work);
  }

  call({ name, version, steps }: Skill, id: string, work: () => Promise<CallResult>): Promise<CallResult> {
    const own = steps
      ? { "gen_ai.workflow.name": name }
      : { "gen_ai.tool.name": name, "gen_ai.tool.type": "function", "gen_ai.tool.call.id": id };
    const attributes = { ...own, "agent_skills.skill.version": version };
    return this.#span(steps ? "invoke_workflow" : "execute_tool", name, attributes, async (span) => {
      const result = await work();
      for (const { skill, fallback } of result.degraded) span.addEvent("agent_skills.degraded", { skill, fallback });
      return result;
    });
  }

  chat(maxTokens: number, work: () => Promise<ChatReply>): Promise<ChatReply> {
    const attributes = { "gen_ai.request.max_tokens": Number.isFinite(maxTokens) ? maxTokens : undefined };
    return this.#span("chat", undefined, attributes, async (span) => {
      const reply = await work();
      // The model tool chooses among its models, so the name comes with the reply.
      span.updateName(`chat ${reply.model}`);
      span.setAttributes({
        "gen_ai.request.model": reply.model,
        "gen_ai.usage.input_tokens": reply.usage.inputTokens,
        "gen_ai.usage.output_tokens": reply.usage.outputTokens,
      });
      return reply;
    });
  }

  #span<T>(operation: string, name: string | undefined, own: Attributes, work: (span: Span) => Promise<T>): Promise<T> {
    const attributes = { "gen_ai.operation.name": operation, "agent_skills.trace_id": this.#traceId, ...own };
    const options = { kind: operation === "chat" ? CLIENT_KIND : undefined, attributes };
    return this.#tracer.startActiveSpan(name ? `${operation} ${name}` : operation, options, async (span) => {
      try {
        return await work(span);
      } catch (thrown) {
        markFailure(span, toSkillError(thrown).code);
        throw thrown;
      } finally {
        span.end();
      }
    });
  }
}

/** A message may quote a user's value, so only the code leaves the process. */
function markFailure(span: Span, code: string): void {
  if (code === "paused") return void span.addEvent("agent_skills.paused");
  span.setAttributes({ "error.type": code });
  span.setStatus({ code: ERROR_STATUS });
}
