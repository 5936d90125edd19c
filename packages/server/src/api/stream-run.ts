import type { AskOptions } from "@skills/agent";
import type { RunEvent, RunResult } from "@skills/core";
import type { Reply } from "../exchange.js";
import { failureOf } from "../failures.js";
import { EventStream } from "./event-stream.js";
import type { Visit } from "./options.js";
import { doneView, type Outcome, stoppedReply, stoppedView } from "./outcomes.js";

export type Listeners = Pick<AskOptions, "signal" | "onEvent" | "onText">;

const LAST_EVENT = { done: "result", paused: "approval", failed: "error" };

/** The stream opens when the run starts, so a request that is refused before then gets its own status. */
export function streamRun(
  visit: Visit,
  asked: boolean,
  start: (listeners: Listeners) => Promise<RunResult>,
): Promise<Reply> {
  const { api, incoming, onError, root } = visit;
  const cancel = new AbortController();
  const onAbort = (): void => cancel.abort(incoming.signal.reason);
  if (incoming.signal.aborted) onAbort();
  incoming.signal.addEventListener("abort", onAbort);

  return new Promise((resolve) => {
    const stream = new EventStream(api.keepAliveMs, { onGone: () => cancel.abort(), onSilence: () => open() });
    const reply: Reply = {
      status: 200,
      body: stream.body,
      // The last two keep proxies and compressors from holding events back.
      headers: {
        "content-type": "text/event-stream",
        "cache-control": "no-store, no-transform",
        "x-accel-buffering": "no",
      },
    };
    let opened = false;
    function open(): void {
      opened = true;
      resolve(reply);
    }
    function send(event: string, data: unknown): void {
      open();
      stream.send(event, data);
    }
    async function work(): Promise<void> {
      let view: Outcome;
      try {
        const onText = (text: string): void => send("text", { text });
        view = doneView(await start({ signal: cancel.signal, onEvent: relay(send), onText }));
      } catch (thrown) {
        const error = failureOf(thrown, onError, cancel.signal);
        view = stoppedView(error, asked);
        if (!opened && !error.approval) resolve(stoppedReply(error, root, asked));
      }
      incoming.signal.removeEventListener("abort", onAbort);
      open();
      stream.end(LAST_EVENT[view.status], view);
    }
    reply.work = work();
  });
}

/** Fields are picked by name, because a host that records payloads has them in these events too. */
function relay(send: (event: string, data: unknown) => void): (event: RunEvent) => void {
  const running = new Map<number, object>();
  return (event) => {
    if (event.type === "run.start") send("start", { traceId: event.traceId });
    else if (event.type === "step.start") {
      const { step, parent, id, skill, version } = event;
      running.set(step, { step, parent, id, skill, version });
      send("step", { ...running.get(step), status: "running" });
    } else if (event.type === "step.end") {
      const { step, ms, replayed, error } = event;
      const status = error?.code === "paused" ? "paused" : error ? "failed" : "done";
      send("step", {
        step,
        ...running.get(step),
        status,
        ms,
        replayed,
        error: status === "failed" ? error : undefined,
      });
      running.delete(step);
    } else if (event.type === "fallback") {
      send("fallback", { step: event.step, fallback: event.fallback, reason: event.reason });
    }
  };
}
