import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { keyHeader } from "./key.js";
import { type Params, queryOf } from "./route.js";
import { Store } from "./store.js";

export const connection = new Store<"live" | "offline" | "locked">("live");

export interface Report<Data> {
  /** While another query loads, this is still the last one's, so that a list does not blink at each key. */
  data?: Data;
  error?: string;
}

const OFFLINE = "The studio's server does not answer. Start it again with agent-skills studio.";

export async function send(path: string, init: RequestInit = {}): Promise<Response> {
  try {
    const response = await fetch(path, { ...init, headers: { ...init.headers, ...keyHeader() } });
    connection.set(response.status === 401 ? "locked" : "live");
    return response;
  } catch (cause) {
    if (init.signal?.aborted) throw cause;
    connection.set("offline");
    throw new Error(OFFLINE, { cause });
  }
}

/** Reads a report now, whenever the window comes to the front, and every `everyMs` while it can be seen. */
export function useReport<Data>(name: string, params: Params = {}, everyMs?: number): Report<Data> {
  const path = `/reports/${name}${queryOf(params)}`;
  const [report, setReport] = useState<Report<Data>>({});

  useLayoutEffect(() => {
    const left = new AbortController();
    const { signal } = left;
    let last: string | undefined;
    let busy = false;
    async function read(): Promise<void> {
      if (busy || (document.hidden && last !== undefined)) return;
      busy = true;
      try {
        const response = await send(path, { signal });
        const text = await response.text();
        if (text !== last)
          setReport(response.ok ? { data: JSON.parse(text) } : { error: JSON.parse(text).error.message });
        last = text;
      } catch {
        // What is on the screen stays there while the server is away.
        if (!signal.aborted && last === undefined) setReport({ error: OFFLINE });
      }
      busy = false;
    }
    void read();
    addEventListener("focus", read, { signal });
    // Another tab has been given the key.
    addEventListener("storage", read, { signal });
    document.addEventListener("visibilitychange", read, { signal });
    const timer = everyMs && setInterval(read, everyMs);
    return () => (left.abort(), clearInterval(timer));
  }, [path, everyMs]);
  return report;
}

/** The time, for words such as "2 min ago". */
export function useNow(): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 15_000);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}
