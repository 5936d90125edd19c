import { type MemoEntry, type Message, SkillError, type StepOutcome } from "@skills/core";
import { clip } from "@skills/core/internal";

/** Raise it when what is carried changes form, and keep reading the old one. */
const FORMAT = 1;

/** What a later request needs of an earlier one, besides its words. No model sees it. */
export interface Carried {
  v: typeof FORMAT;
  /** The steps that succeeded, by id, so that later plans can refer to them. */
  steps: [id: string, memo: MemoEntry][];
  /** Set once the conversation has read private data: the URLs in this exchange's results that no model composed. */
  trustedUrls?: string[];
}

/** Plain JSON. A host may also write one itself, from `user` and `assistant` messages alone. */
export type History = readonly (Message & { carried?: Carried })[];

const KEPT_OUTPUT = 2000;

function isCarried(carried: unknown): boolean {
  const { v, steps, trustedUrls = [] } = Object(carried);
  const isStep = (step: unknown): boolean =>
    Array.isArray(step) && hasTexts(step, "0") && hasTexts(step[1], "skill", "summary");
  return v === FORMAT && Array.isArray(steps) && steps.every(isStep) && Array.isArray(trustedUrls);
}

function isMessage(message: unknown): boolean {
  const { role, toolCalls = [], carried } = Object(message);
  return (
    hasTexts(message, "content") &&
    (role === "user" || role === "assistant" || (role === "tool" && hasTexts(message, "toolCallId"))) &&
    Array.isArray(toolCalls) &&
    toolCalls.every((call) => hasTexts(call, "id", "name", "arguments")) &&
    (carried === undefined || isCarried(carried))
  );
}

function hasTexts(value: unknown, ...fields: string[]): boolean {
  return fields.every((field) => typeof Object(value)[field] === "string");
}

export function checkHistory(history: unknown): asserts history is History {
  const at = Array.isArray(history) ? history.findIndex((message) => !isMessage(message)) : undefined;
  if (at === -1) return;
  const fix = 'Pass the history that ask returned, or a list of { role: "user" or "assistant", content: text }.';
  throw new SkillError("invalid_options", `history${at === undefined ? "" : `[${at}]`} is not valid. ${fix}`);
}

export function memosIn(history: History): Carried["steps"] {
  return history.flatMap(({ carried }) => carried?.steps ?? []);
}

/** The last message of an exchange whose answer was a step's output, which the model never wrote. */
export function closingMessage(answer: string): Message {
  return { role: "assistant", content: clip(answer, KEPT_OUTPUT) };
}

export function extended(history: History, exchange: Message[], steps: StepOutcome[], trustedUrls?: string[]): History {
  const done = steps.flatMap((step): Carried["steps"] => (step.status === "done" ? [[step.id, step.memo]] : []));
  const carried: { carried?: Carried } =
    done.length > 0 || trustedUrls ? { carried: { v: FORMAT, steps: done, ...(trustedUrls && { trustedUrls }) } } : {};
  return [...history, ...exchange.slice(0, -1), { ...exchange.at(-1)!, ...carried }];
}
