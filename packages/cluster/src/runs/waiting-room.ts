import { SkillError } from "@skills/core";
import { messageOf } from "@skills/core/internal";
import { countWorkers } from "../bull/presence.js";
import type { Links } from "../links.js";
import { createInbox, type Inbox, send } from "./inbox.js";
import { inline } from "./long-values.js";
import { outcomeText } from "./outcome.js";
import { cancelRun, issueTicket, nameOf, readRun, RUNS } from "./records.js";
import type { Asked } from "./relay.js";
import type { Waiter } from "./waiter.js";

const LOOK_EVERY = 1000;
const NO_WORKER = "No worker is running. Start one with: agent-skills worker.";

/** The calls of one runner that wait. They hear from workers at once, and look for themselves in case they did not. */
export class WaitingRoom {
  readonly inbox: Inbox;
  readonly #links: Links;
  readonly #waiters = new Map<string, Waiter>();
  #timer: NodeJS.Timeout | undefined;
  #looking = false;
  #redisSeen = 0;
  #workerSeen = 0;

  constructor(links: Links) {
    this.#links = links;
    this.inbox = createInbox(links, (run, type, body) => void this.#hear(run, type, body).catch(() => {}));
  }

  enter(waiter: Waiter): void {
    const name = nameOf(waiter.address);
    if (this.#waiters.has(name)) throw new SkillError("invalid_options", "A run with this traceId is under way.");
    if (this.#waiters.size === 0) this.#timer = setInterval(() => void this.#look(), LOOK_EVERY);
    this.#waiters.set(name, waiter);
  }

  leave(waiter: Waiter): void {
    this.#waiters.delete(nameOf(waiter.address));
    if (this.#waiters.size === 0) clearInterval(this.#timer);
  }

  close(): void {
    for (const waiter of this.#waiters.values())
      waiter.giveUp("cluster_closed", `The cluster was closed. ${goesOn(waiter)}`);
    this.inbox.close();
  }

  async #hear(run: string, type: string, body: string): Promise<void> {
    const waiter = this.#waiters.get(run);
    if (type === "end") waiter?.end(body);
    if (type === "news") waiter?.hear(JSON.parse(body));
    if (type !== "question") return;
    const asked: Asked = JSON.parse(body);
    const answer = (await waiter?.answer(asked)) ?? { approved: "pause" };
    await send(this.#links, asked.replyTo, run, "answer", { id: asked.id, ...answer });
  }

  async #look(): Promise<void> {
    if (this.#looking) return;
    this.#looking = true;
    const waiters = [...this.#waiters.values()].filter(({ since }) => Date.now() - since >= LOOK_EVERY / 2);
    const overdue = ({ since }: Waiter, seen: number): boolean =>
      Date.now() - Math.max(since, seen) >= this.#links.settings.patience;
    try {
      await this.inbox.open(true);
      if ((await countWorkers(this.#links, RUNS)) > 0) this.#workerSeen = Date.now();
      await Promise.all(waiters.map((waiter) => this.#lookAt(waiter, overdue(waiter, this.#workerSeen))));
      this.#redisSeen = Date.now();
    } catch (error) {
      // Workers cannot show themselves either while Redis is away.
      this.#workerSeen = Date.now();
      for (const waiter of waiters) {
        if (overdue(waiter, this.#redisSeen))
          waiter.giveUp("cluster_unavailable", `${messageOf(error)} ${goesOn(waiter)}`);
      }
    } finally {
      this.#looking = false;
    }
  }

  async #lookAt(waiter: Waiter, deserted: boolean): Promise<void> {
    if (deserted) {
      const error = new SkillError("no_worker", `${NO_WORKER} The run did not start.`, {
        retryable: true,
        acted: false,
      });
      await cancelRun(this.#links, waiter.address, inline(outcomeText({ error })), false);
    }
    const { state, outcome } = await readRun(this.#links, waiter.address);
    if (outcome) return waiter.end(outcome);
    const lost = "Redis no longer has this run, which may have acted. It has lost data: run it with appendonly yes.";
    if (!state) waiter.giveUp("run_lost", lost);
    else if (deserted) waiter.giveUp("no_worker", `${NO_WORKER} ${goesOn(waiter)}`);
    else if (Date.now() - Math.max(waiter.since, waiter.ticketed) >= this.#links.settings.patience) {
      waiter.ticketed = Date.now();
      await issueTicket(this.#links, waiter.address);
    }
  }
}

function goesOn({ address }: Waiter): string {
  return `The run was accepted and is not cancelled: ask for the status of ${address.id} before you repeat it.`;
}
