import {
  Client,
  ProtocolError,
  SdkHttpError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { LONGEST_DELAY } from "@skills/core/internal";
import { IDENTITY } from "../identity.js";
import { ChildTransport } from "./child-transport.js";
import type { Program, Remote } from "./config.js";

/** The SDK's timer cannot be turned off. The runtime and `startTimeout` do the timing, through signals. */
export const NEVER = LONGEST_DELAY;
/** JSON-RPC leaves this range to applications. */
export const STREAM_ENDED = -31_000;
const GOODBYE_WITHIN = 1000;

/** One connection to a server. */
export interface Link {
  client: Client;
  transport: Transport;
}

/** Connects in whichever revision the server speaks. `onTry` gets each link before it connects, and must close it. */
export async function openLink(place: Program | Remote, onTry: (link: Link) => void): Promise<Link> {
  async function attempt(transport: Transport, mode: "legacy" | "auto"): Promise<Link> {
    const link = { transport, client: new Client(IDENTITY, { versionNegotiation: { mode } }) };
    onTry(link);
    await link.client.connect(transport, { timeout: NEVER });
    return link;
  }

  if ("command" in place) {
    // Some older servers exit or hang on a request that they do not know, so the older greeting goes first.
    return attempt(new ChildTransport(place), "legacy").catch((error) => {
      if (error instanceof ProtocolError) return attempt(new ChildTransport(place), "auto");
      throw error;
    });
  }
  const [url, options] = [new URL(place.url), { requestInit: { headers: place.headers } }];
  const bySse = (): Promise<Link> => attempt(new SSEClientTransport(url, options), "legacy");
  if (place.type === "sse") return bySse();
  return attempt(new HttpTransport(url, options), "auto").catch((error) => {
    // The specification's way to tell a server that has only the older transport.
    const older = !place.type && error instanceof SdkHttpError && [400, 404, 405].includes(error.status);
    return older ? bySse().catch(() => Promise.reject(error)) : Promise.reject(error);
  });
}

export async function closeLink({ transport }: Link): Promise<void> {
  if (transport instanceof HttpTransport && transport.sessionId) {
    const timer = setTimeout(() => transport.close(), GOODBYE_WITHIN);
    await transport.terminateSession().catch(() => {});
    clearTimeout(timer);
  }
  await transport.close();
}

/** Fails a request as soon as its stream ends with no answer. The SDK would wait for ever. */
class HttpTransport extends StreamableHTTPClientTransport {
  override send(...[message, options]: Parameters<StreamableHTTPClientTransport["send"]>): Promise<void> {
    if (!("method" in message && "id" in message)) return super.send(message, options);
    const error = { code: STREAM_ENDED, message: "the connection was lost before it answered." };
    // The client ignores this where an answer has come.
    const onRequestStreamEnd = (): void => this.onmessage?.({ jsonrpc: "2.0", id: message.id, error });
    return super.send(message, { ...options, onRequestStreamEnd });
  }
}
