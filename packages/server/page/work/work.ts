import type { Degradation, PendingApproval } from "@skills/core";
import type { Issue } from "@skills/core/internal";
import { createParser } from "eventsource-parser";
import { send } from "../lib/report.js";
import { Store } from "../lib/store.js";

export interface LiveStep {
  step: number;
  parent?: number;
  skill: string;
  status: "running" | "done" | "failed" | "paused" | "unfinished";
  ms?: number;
}

/** The API's last event, and what came before it. */
export interface WorkState {
  status: "running" | "done" | "paused" | "failed";
  live: LiveStep[];
  text: string;
  traceId?: string;
  output?: unknown;
  answer?: string;
  history?: unknown[];
  degraded?: Degradation[];
  warnings?: string[];
  approval?: PendingApproval;
  error?: { code: string; message: string; skill?: string; traceId?: string; issues?: Issue[] };
}

/** One run or request, followed through its approvals. It goes on while another view is shown. */
export class Work extends Store<WorkState> {
  #stop = new AbortController();

  constructor(path: string, body: unknown) {
    super({ status: "running", live: [], text: "" });
    void this.#follow(path, body);
    // A reload would cancel the run, so the browser asks first.
    const hold = (event: Event): void => event.preventDefault();
    const guard = (): void =>
      (this.value.status === "running" ? addEventListener : removeEventListener)("beforeunload", hold);
    guard();
    this.listen(guard);
  }

  answer(approved: boolean): void {
    const { approval } = this.value;
    if (!approval) return;
    this.#change({ status: "running", approval: undefined });
    void this.#follow(`/approvals/${encodeURIComponent(approval.id)}`, { approved });
  }

  /** The server cancels a run whose client leaves. */
  stop(): void {
    this.#stop.abort();
  }

  #change(changes: Partial<WorkState>): void {
    this.set({ ...this.value, ...changes });
  }

  async #follow(path: string, body: unknown): Promise<void> {
    const { signal } = (this.#stop = new AbortController());
    const headers = { "content-type": "application/json", accept: "text/event-stream" };
    let ended = false;
    const parser = createParser({ onEvent: ({ event, data }) => void (ended = this.#hear(event, JSON.parse(data))) });
    try {
      const response = await send(`/api${path}`, { method: "POST", headers, body: JSON.stringify(body), signal });
      if (response.headers.get("content-type") === "application/json") return this.#change(await response.json());
      const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
      for (let read = await reader.read(); !read.done; read = await reader.read()) parser.feed(read.value);
    } catch {
      // Said below, as for a stream that ends too soon.
    }
    if (ended) return;
    const error = signal.aborted
      ? { code: "cancelled", message: "You stopped it." }
      : { code: "disconnected", message: "The server went away before the run ended." };
    const live = this.value.live.map((step): LiveStep =>
      step.status === "running" ? { ...step, status: "unfinished" } : step,
    );
    this.#change({ status: "failed", error, live });
  }

  /** True for the last event. */
  #hear(event: string | undefined, data: object): boolean {
    const { live, text } = this.value;
    // After an approval, the run tells all its steps again.
    if (event === "start") this.#change({ ...data, live: [], text: "" });
    else if (event === "text") this.#change({ text: text + (data as { text: string }).text });
    else if (event === "step") {
      const step = data as LiveStep;
      const at = live.findIndex((each) => each.step === step.step);
      this.#change({ live: at === -1 ? [...live, step] : live.with(at, step) });
    } else if (event !== "fallback") {
      this.#change(data);
      return true;
    }
    return false;
  }
}
