import type { RunLog } from "@skills/core";
import type { Links } from "../links.js";
import { inline, pack, unpack } from "./long-values.js";
import { appendEntry, finishRun, type Hold, nameOf, renewHold } from "./records.js";
import type { Relay } from "./relay.js";

/** The part of a run that one worker does under one hold. */
export class Leg {
  readonly hold: Hold;
  /** Why it was told to stop. Only `cancelled` ends the run: after the others, another worker goes on. */
  stopped: "cancelled" | "overtaken" | "leaving" | undefined;
  relay: Relay | undefined;
  readonly #links: Links;
  readonly #stop = new AbortController();

  constructor(links: Links, hold: Hold) {
    this.#links = links;
    this.hold = hold;
  }

  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  stop(why: NonNullable<Leg["stopped"]>): void {
    this.stopped ??= why;
    this.#stop.abort();
  }

  /** Shows that the worker lives, and finds out what a lost message would have said. */
  async renew(): Promise<void> {
    this.#heed(await renewHold(this.#links, this.hold));
  }

  async log(packed: string[]): Promise<RunLog> {
    const entries: string[] = [];
    for (const entry of packed) entries.push(await unpack(this.#links, entry));
    let length = entries.length;
    return {
      entries,
      append: async (entry) => {
        const verdict = await appendEntry(this.#links, this.hold, length++, await this.#pack(entry));
        this.#heed(verdict);
        if (verdict === 0) throw new Error("Another worker has taken the run over.");
      },
    };
  }

  /** Gives false if the run is no longer this leg's to end. */
  async finish(outcome: string): Promise<boolean> {
    const [packed] = await Promise.all([this.#pack(outcome), this.relay?.flush()]);
    return (await finishRun(this.#links, this.hold, nameOf(this.hold), packed, this.#links.settings.keepResults)) === 1;
  }

  #heed(verdict: number): void {
    if (verdict !== 1) this.stop(verdict === 0 ? "overtaken" : "cancelled");
  }

  /** Work that has been done is worth more than the memory: while S3 is away, it is kept in Redis. */
  #pack(text: string): Promise<string> {
    return pack(this.#links, this.hold, text).catch((error) => (this.hold.patience.report(error), inline(text)));
  }
}
