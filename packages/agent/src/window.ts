import type { Message } from "@skills/core";
import { clip } from "@skills/core/internal";
import type { History } from "./history.js";

/** The characters of earlier exchanges that the model is sent. */
const WIDEST = 60_000;
/** Less than this of a message is of no use. */
const SHORTEST = 200;

/** As much of a conversation as the model has room for. The oldest part is left out first. */
export class Window {
  readonly #history: History;
  #earlier: Message[];
  /** This request's results are cut short up to here. */
  #cutUntil = 0;

  constructor(history: History) {
    this.#history = history;
    this.#earlier = recent(history, WIDEST);
  }

  messages(exchange: readonly Message[]): Message[] {
    return [...this.#earlier, ...exchange.map((message, at) => (at < this.#cutUntil ? cutShort(message) : message))];
  }

  /** Leaves more out from now on. False if there is nothing more that can go. */
  narrow(exchange: readonly Message[]): boolean {
    if (this.#earlier.length > 0) {
      this.#earlier = recent(this.#history, this.#earlier.reduce((sum, message) => sum + sizeOf(message), -1) / 2);
      return true;
    }
    const lastReply = exchange.findLastIndex(({ toolCalls }: Message & { toolCalls?: unknown }) => toolCalls);
    const gains = exchange
      .slice(this.#cutUntil, Math.max(lastReply, 0))
      .some((message) => cutShort(message) !== message);
    if (gains) this.#cutUntil = lastReply;
    return gains;
  }
}

/** The latest exchanges that fit. Each is whole, as a provider refuses a result without its call. */
function recent(history: History, room: number): Message[] {
  let start = history.length;
  for (let at = history.length - 1, size = 0; at >= 0; at--) {
    size += sizeOf(history[at]!);
    if (size > room) break;
    if (history[at]!.role === "user" || at === 0) start = at;
  }
  return start < history.length ? history.slice(start).map(withoutCarried) : gistOfLast(history, Math.floor(room / 4));
}

/** A follow-up makes no sense without the exchange before it, however long that was. */
function gistOfLast(history: History, length: number): Message[] {
  const [request, answer] = [history.findLast(({ role }) => role === "user"), history.at(-1)];
  if (!request || answer?.role !== "assistant" || length < SHORTEST) return [];
  return [
    { role: "user", content: clip(request.content, length) },
    { role: "assistant", content: clip(answer.content, length) },
  ];
}

function cutShort(message: Message): Message {
  if (message.role !== "tool" || message.content.length <= 2 * SHORTEST) return message;
  return { ...message, content: `${clip(message.content, SHORTEST)} (The rest is left out to make room.)` };
}

function withoutCarried({ carried: _carried, ...message }: History[number]): Message {
  return message;
}

function sizeOf(message: Message): number {
  const calls = message.role === "assistant" ? (message.toolCalls ?? []) : [];
  return calls.reduce((sum, call) => sum + call.arguments.length, message.content.length);
}
