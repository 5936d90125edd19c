import { SkillError, summarize, toSkillError } from "../errors.js";
import type { Frame } from "../run/frame.js";
import type { Tool } from "../tool.js";
import type { RecordBody } from "./events.js";
import type { Evidence, Recorder } from "./recorder.js";

/** Calls of one tool in one attempt. A loop over an in-memory tool must not flood the trace. */
const MOST_CALLS = 1000;

type ToolEvent = Extract<RecordBody, { type: "tool" }>;
type Method = (...args: unknown[]) => unknown;

/** The tool as it is, except that each call of a method goes into the trace, with its arguments and its result. */
export function watchTool(
  frame: Frame,
  recorder: Recorder,
  name: string,
  { safety_tags }: Tool,
  real: unknown,
): unknown {
  if (Object(real) !== real) return real;
  const { task, owner } = frame;
  const skill = owner?.entry.skill.name;
  const about = { type: "tool", step: owner?.step, tool: name, safety_tags } as const;
  let [calls, opaque] = [0, false];

  function giveUp(method: string): void {
    if (!opaque) task.reporter.record(() => ({ ...about, method, ms: 0, opaque: true }));
    opaque = true;
  }

  function call(method: string, act: () => unknown, args: unknown[]): unknown {
    if (++calls > MOST_CALLS) return (giveUp(method), act());
    const started = task.clock.now();
    // Before the call, which may change them, and so that their secrets are known when the reply comes.
    const sent = recorder.screen({ skill, data: { args } });
    function ended(fields: Partial<ToolEvent>, data: Evidence["data"]): void {
      const got = recorder.screen({ skill, data });
      const payload = (sent.payload ?? got.payload) && { ...sent.payload, ...got.payload };
      const ms = task.clock.now() - started;
      task.reporter.record(() => ({
        ...about,
        method,
        ms,
        ...fields,
        payload,
        withheld: got.withheld ?? sent.withheld,
      }));
    }
    function failed(thrown: unknown, sync?: true): void {
      ended({ sync, error: summarize(toSkillError(thrown)) }, { thrown: fieldsOf(thrown) });
    }
    try {
      const result = act();
      if (!(result instanceof Promise)) ended({ sync: true }, { result });
      else result.then((value) => ended({}, { result: value }), failed).catch(() => {});
      return result;
    } catch (thrown) {
      failed(thrown, true);
      throw thrown;
    }
  }

  const target = real as Record<string | symbol, unknown>;
  // On a blank object, because a proxy may not stand in for the methods of a frozen one.
  return new Proxy(typeof real === "function" ? () => {} : {}, {
    apply: (_, self, args) => call("", () => Reflect.apply(real as Method, self, args), args),
    get(_, key) {
      const field = target[key];
      if (typeof field !== "function") {
        if (field !== undefined && typeof key === "string") giveUp(key);
        return field;
      }
      if (key === "constructor") return field;
      return new Proxy(field as Method, {
        apply: (method, __, args) => call(String(key), () => Reflect.apply(method, real, args), args),
      });
    },
    set: (_, key, value) => Reflect.set(target, key, value),
    has: (_, key) => key in target,
    ownKeys: () => Reflect.ownKeys(target),
    getPrototypeOf: () => Reflect.getPrototypeOf(target),
    getOwnPropertyDescriptor(_, key) {
      const found = Reflect.getOwnPropertyDescriptor(target, key);
      return found && { ...found, configurable: true };
    },
  });
}

/** What code reads of an error. */
function fieldsOf(thrown: unknown): Record<string, unknown> {
  const { name, message = String(thrown), code, status, statusCode, retryable, acted, details } = Object(thrown);
  const own = thrown instanceof SkillError ? { retryable, acted, details } : { status, statusCode };
  return { name, message, code, ...own };
}
