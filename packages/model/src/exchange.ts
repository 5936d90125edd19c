import { type ChatReply, type ChatRequest, SkillError, type ToolSpec } from "@skills/core";
import { completions } from "./apis/completions.js";
import { digest } from "./call-id.js";
import { readToolChoice } from "./calls/envelope.js";
import { recoverCalls } from "./calls/recover.js";
import { withValidNames } from "./calls/tool-names.js";
import type { Post, Received } from "./client.js";
import { type Dialect, forcesCall, toolChoice } from "./dialect.js";
import { emptyReplyFailure } from "./failures.js";
import { validHistory } from "./history.js";
import { withInlinedRefs } from "./inline-refs.js";
import { describeToolsInPrompt } from "./json-tools.js";
import type { Outlet } from "./outlet.js";
import { readReply } from "./reply.js";
import { requestBody } from "./request.js";
import type { Settings } from "./settings.js";
import { startedInReasoning, withOpeningTag } from "./unopened-reasoning.js";
import type { WireReply } from "./wire.js";

interface Route {
  post: Post;
  settings: Settings;
  model: string;
  dialect: Dialect;
  outlet?: Outlet;
}

/** One request and its reply. Streamed or not, and from either API, the reply is read by the same steps. */
export async function exchange(
  given: ChatRequest,
  { post, settings, model, dialect, outlet }: Route,
): Promise<{ reply: ChatReply; noticed: Partial<Dialect> }> {
  const api = dialect.api === "chat" ? completions : (await import("./apis/responses.js")).responses;
  // Encrypted reasoning is of use only to the model that wrote it.
  const origin = () => digest(dialect.api === "chat" ? settings.baseUrl : `${settings.baseUrl} ${model}`);
  const json = dialect.toolCalling === "json";
  const stream = outlet !== undefined && !dialect.noStream;

  const history = validHistory(given.messages, dialect.noProviderData ? undefined : origin);
  const { request, restoreNames } = withValidNames({
    ...given,
    messages: history.messages,
    tools: given.tools?.map(toolWithoutRefs),
    schema: settings.structuredOutput && given.schema ? withInlinedRefs(given.schema) : undefined,
  });
  const sent = json ? describeToolsInPrompt(request) : request;
  const body = api.body(requestBody(sent, { model, dialect, stream, extraBody: settings.extraBody }));

  const sink = outlet?.nextAttempt();
  const received = await post(api.path, body, given.signal);
  const wire = isStream(received, stream)
    ? await (await import("./stream/read-stream.js")).readStream(received, { api, request, dialect, settings, sink })
    : api.read(await received.whole());
  if (!holdsMessage(wire)) throw emptyReplyFailure(wire, settings);

  const startsInReasoning = startedInReasoning(wire, dialect);
  const read = readReply(startsInReasoning ? withOpeningTag(wire) : wire, model, sent, origin);
  const reply = restoreNames(recoverCalls(json ? readToolChoice(read, request) : read, request));
  const forced = forcesCall(toolChoice(request, settings.extraBody));
  if (dialect.noToolChoice && forced && request.tools?.length && !reply.message.toolCalls) {
    const fix = "Remove tool_choice from extraBody, or turn the model's thinking off there.";
    throw new SkillError("model_error", `${model} refused tool_choice, and made no call without it. ${fix}`);
  }
  sink?.end(reply.message.content, startsInReasoning);
  const mended = [...new Set([...history.mended, ...(reply.mended ?? [])])];
  return {
    reply: mended.length > 0 ? { ...reply, mended } : reply,
    noticed: startsInReasoning === undefined ? {} : { startsInReasoning },
  };
}

function toolWithoutRefs(tool: ToolSpec): ToolSpec {
  const parameters = withInlinedRefs(tool.parameters);
  return parameters === tool.parameters ? tool : { ...tool, parameters };
}

/** A server may ignore the wish for a stream, or label one as plain text. */
function isStream({ contentType }: Received, asked: boolean): boolean {
  return contentType.includes("event-stream") || (asked && !/json|html/.test(contentType));
}

function holdsMessage(wire: unknown): wire is WireReply {
  return Boolean(Object(wire).choices?.[0]?.message);
}
