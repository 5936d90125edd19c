import type { ApprovalRequest, RunEvent } from "@skills/core";
import type { Links } from "../links.js";
import { finishesWithin } from "../timing.js";
import { send } from "./inbox.js";

/** Events and words are gathered for this long, so that a short run sends one message. */
const GATHER = 25;
const ASK_AGAIN = 2000;

/** An event, or the model's words. */
export type News = RunEvent | string;
export type Answer = { approved: boolean | "pause" } | { failure: string };

export interface Asked {
  id: string;
  question: Omit<ApprovalRequest, "caller" | "signal">;
  replyTo: string;
}

/** A worker's line to the callbacks of the runner who waits for a run. */
export class Relay {
  readonly #send: (type: string, body: unknown) => Promise<boolean>;
  readonly #replyTo: string;
  readonly #questions = new Map<string, (answer: Answer) => void>();
  #news: News[] = [];
  #timer: NodeJS.Timeout | undefined;
  #sending: Promise<unknown> = Promise.resolve();

  constructor(links: Links, run: string, listener: string, replyTo: string) {
    this.#send = async (type, body) => listener !== "" && send(links, listener, run, type, body);
    this.#replyTo = replyTo;
  }

  tell(news: News): void {
    this.#news.push(news);
    this.#timer ??= setTimeout(() => this.flush(), GATHER);
  }

  /** Never rejects: a run does not fail for want of an audience. */
  flush(): Promise<unknown> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return (this.#sending = this.#sending.then(() => {
      const news = this.#news.splice(0);
      return news.length > 0 && this.#send("news", news).catch(() => {});
    }));
  }

  /** If the runner has gone, the run pauses, and its caller can answer later. */
  async ask({ skill, version, input, safety_tags, reason, signal }: ApprovalRequest): Promise<boolean | "pause"> {
    const question = { skill, version, input, safety_tags, reason };
    const asked: Asked = { id: crypto.randomUUID(), question, replyTo: this.#replyTo };
    const answering = new Promise<Answer>((resolve) => this.#questions.set(asked.id, resolve));
    await this.flush();
    do {
      if (signal.aborted || !(await this.#send("question", asked).catch(() => false))) return "pause";
    } while (!(await finishesWithin(answering, ASK_AGAIN)));
    const answer = await answering;
    if ("failure" in answer) throw new Error(answer.failure);
    return answer.approved;
  }

  hear({ id, ...answer }: Answer & { id: string }): void {
    this.#questions.get(id)?.(answer);
  }
}
