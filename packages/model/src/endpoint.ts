import { type ChatReply, type ChatRequest, SkillError } from "@skills/core";
import { connect, type Post } from "./client.js";
import { type Dialect, firstDialect } from "./dialect.js";
import { exchange } from "./exchange.js";
import type { Outlet } from "./outlet.js";
import { lessonFrom } from "./refusals.js";
import { withRetries } from "./retry.js";
import { checkEndpoint, type Settings } from "./settings.js";

export interface Call {
  request: ChatRequest;
  outlet?: Outlet;
  retries?: number;
}

export interface Endpoint {
  modelFor(request: ChatRequest): string;
  ask(call: Call): Promise<ChatReply>;
}

/** Asks one server's models, and learns from their refusals how each wants to be asked. */
export function createEndpoint(settings: Settings): Endpoint {
  const learnt = new Map<string, Partial<Dialect>>();
  const modelFor = ({ small }: ChatRequest) => (small && settings.smallModel) || settings.model!;
  let connecting: Promise<Post> | undefined;

  async function ask({ request, outlet, retries }: Call): Promise<ChatReply> {
    if (!connecting) checkEndpoint(settings);
    const post = await (connecting ??= connect(settings));
    const model = modelFor(request);
    const dialect = { ...firstDialect(model, settings), ...learnt.get(model) };
    const lasting: Partial<Dialect> = {};
    const mended = new Set<string>();

    async function attempt(): Promise<ChatReply> {
      try {
        const { reply, noticed } = await exchange(request, { post, settings, model, dialect, outlet });
        // Only what led to a reply is remembered, so that one misread error cannot spoil later calls.
        learnt.set(model, { ...learnt.get(model), ...lasting, ...noticed });
        return mended.size > 0 ? { ...reply, mended: [...mended, ...(reply.mended ?? [])] } : reply;
      } catch (error) {
        if (!(error instanceof SkillError)) throw error;
        const lesson = lessonFrom(error, { request, dialect, settings, streams: outlet !== undefined });
        if (!lesson || mended.has(lesson.mend)) throw error;
        mended.add(lesson.mend);
        Object.assign(dialect, lesson.change);
        if (!lesson.thisCallOnly) Object.assign(lasting, lesson.change);
        return attempt();
      }
    }
    return withRetries(attempt, request.signal, retries);
  }

  return { modelFor, ask };
}
