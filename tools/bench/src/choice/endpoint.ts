import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export interface Endpoint {
  baseUrl: string;
  model: string;
  apiKey?: string;
}

export interface Exchange {
  request: object;
  status: number;
  reply: { usage?: { prompt_tokens: number; completion_tokens: number } };
}

export interface Recorder extends Endpoint {
  exchanges: Exchange[];
  /** Set when the endpoint, and not the model or the mode, was at fault. */
  outage?: string;
  close(): void;
}

/** 400 and 500 are left out: servers answer so to a prompt that is too long, or to a tool call that they cannot parse. */
const OUTAGES = [401, 402, 403, 404, 408, 429, 502, 503, 504];

/** Stands between a mode and the endpoint, so that every mode is counted alike, with its retries, by what it really sent. */
export async function record({ baseUrl, model, apiKey }: Endpoint): Promise<Recorder> {
  const server = createServer(async (incoming, outgoing) => {
    try {
      const request = { ...((await json(incoming)) as object), temperature: 0 };
      const response = await fetch(baseUrl.replace(/\/$/, "") + incoming.url, {
        method: "POST",
        headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
        body: JSON.stringify(request),
      });
      if (OUTAGES.includes(response.status)) throw new Error(`it answered ${response.status}`);
      const reply = (await response.json()) as Exchange["reply"];
      recorder.exchanges.push({ request, status: response.status, reply });
      outgoing.writeHead(response.status, { "content-type": "application/json" }).end(JSON.stringify(reply));
    } catch (error) {
      const { message, cause } = error as Error;
      recorder.outage = `${baseUrl} failed: ${(cause as Error | undefined)?.message ?? message}`;
      // A status that no client retries.
      outgoing.writeHead(400).end("{}");
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const recorder: Recorder = {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    model,
    exchanges: [],
    close: () => server.close().closeAllConnections(),
  };
  return recorder;
}
