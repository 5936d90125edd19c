import { clip, isRecord, type MemoEntry, type Message, SkillError, type StepOutcome } from "@skills/core";

/** What a later request needs of an earlier one, besides its words. No model sees it. */
export interface Carried {
  /** The steps that succeeded, by id, so that later plans can refer to them. */
  steps: [id: string, memo: MemoEntry][];
  /** Set once the conversation has read private data: the URLs in this exchange's results that no model composed. */
  trustedUrls?: string[];
}

/** Plain JSON. A host may also write one itself, from `user` and `assistant` messages alone. */
export type History = readonly (Message & { carried?: Carried })[];

/** The characters of earlier exchanges that the model is sent. The oldest are left out first. */
export const HISTORY_WINDOW = 60_000;
const KEPT_OUTPUT = 2000;

export function checkHistory(history: unknown): asserts history is History {
  const isCarried = (carried: unknown): boolean => isRecord(carried) && Array.isArray(carried.steps);
  const isMessage = (message: unknown): boolean =>
    isRecord(message) &&
    ["user", "assistant", "tool"].includes(message.role as string) &&
    typeof message.content === "string" &&
    (message.carried === undefined || isCarried(message.carried));
  const at = Array.isArray(history) ? history.findIndex((message) => !isMessage(message)) : undefined;
  if (at === -1) return;
  const fix = 'Pass the history that ask returned, or a list of { role: "user" or "assistant", content: text }.';
  throw new SkillError("invalid_options", `history${at === undefined ? "" : `[${at}]`} is not valid. ${fix}`);
}

/** The latest exchanges that fit. Each is whole, as a provider refuses a result without its call. */
export function recent(history: History, room: number): Message[] {
  let start = history.length;
  for (let at = history.length - 1, size = 0; at >= 0; at--) {
    size += sizeOf(history[at]!);
    if (size > room) break;
    if (history[at]!.role === "user" || at === 0) start = at;
  }
  return history.slice(start).map(withoutCarried);
}

function withoutCarried(entry: History[number]): Message {
  const message = { ...entry };
  delete message.carried;
  return message;
}

export function sizeOf(message: Message): number {
  const calls = message.role === "assistant" ? (message.toolCalls ?? []) : [];
  return calls.reduce((sum, call) => sum + call.arguments.length, message.content.length);
}

/** The last message of an exchange whose answer was a step's output, which the model never wrote. */
export function closingMessage(answer: string): Message {
  return { role: "assistant", content: clip(answer, KEPT_OUTPUT) };
}

export function extended(history: History, exchange: Message[], steps: StepOutcome[], trustedUrls?: string[]): History {
  const done = steps.flatMap((step): Carried["steps"] => (step.status === "done" ? [[step.id, step.memo]] : []));
  const carried =
    done.length > 0 || trustedUrls ? { carried: { steps: done, ...(trustedUrls && { trustedUrls }) } } : {};
  return [...history, ...exchange.slice(0, -1), { ...exchange.at(-1)!, ...carried }];
}
