import { type ChatRequest, SkillError } from "@skills/core";
import { tryParse } from "@skills/core/internal";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import type { Received } from "../client.js";
import type { Dialect } from "../dialect.js";
import { connectionFailure, reportedFailure } from "../failures.js";
import type { TextSink } from "../outlet.js";
import type { Settings } from "../settings.js";
import type { Api, Collector } from "../wire.js";
import { visibleText } from "./visible-text.js";

interface Reading {
  api: Api;
  request: ChatRequest;
  dialect: Dialect;
  settings: Settings;
  sink?: TextSink;
}

/** The reply that the server would have sent without streaming. A stream that just stops is a failure, never a reply. */
export async function readStream(
  received: Received,
  { api, request, dialect, settings, sink }: Reading,
): Promise<unknown> {
  const collector = api.collect(visibleText((text) => sink?.write(text), request, dialect));
  for await (const { event, data } of events(received, collector)) {
    if (data.startsWith("[DONE]")) return collector.reply();
    const value = tryParse(data);
    const { error, type, object } = Object(value);
    if (error || [event, type, object].includes("error")) throw reportedFailure(value ?? data, settings);
    if (!data.trim() || event === "ping" || type === "keepalive") continue;
    // To skip it would leave a hole in the text or in a call's arguments.
    if (value === undefined) throw connectionFailure(new Error("the stream held an event that is not JSON"), settings);
    received.progressed();
    collector.add(value);
    if (collector.closed) break;
  }
  if (!collector.finished) throw connectionFailure(new Error("the stream ended before the reply did"), settings);
  return collector.reply();
}

async function* events(received: Received, collector: Collector): AsyncIterable<EventSourceMessage> {
  const ready: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (event) => ready.push(event) });
  try {
    for await (const piece of received.pieces()) {
      parser.feed(piece);
      yield* ready.splice(0);
    }
  } catch (error) {
    // Only the usage is lost, and that can be estimated.
    if (collector.finished && error instanceof SkillError) return;
    throw error;
  }
  // Some servers leave the blank line off their last event.
  parser.feed("\n\n");
  yield* ready;
}
