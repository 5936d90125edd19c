import { type AuthInfo, type Server, WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/server";

const MOST_SESSIONS = 1000;

interface Session {
  transport: WebStandardStreamableHTTPServerTransport;
  owner: string;
}

export interface Sessions {
  /** `authInfo.clientId` says whose request it is. */
  fetch(request: Request, authInfo: AuthInfo): Promise<Response>;
  close(): Promise<void>;
}

/** Serves clients of 2025-11-25, whose answers and cancellations come in later requests and so need a session. */
export function createSessions(open: () => Server, maxRequestBodySize: number): Sessions {
  /** The least recently used comes first. */
  const sessions = new Map<string, Session>();

  async function begin(owner: string): Promise<Session> {
    const transport = new WebStandardStreamableHTTPServerTransport({
      maxRequestBodySize,
      sessionIdGenerator: () => crypto.randomUUID(),
      async onsessioninitialized(id) {
        sessions.set(id, { transport, owner });
        if (sessions.size > MOST_SESSIONS) await leastNeeded(sessions.values()).transport.close();
      },
    });
    transport.onclose = () => sessions.delete(transport.sessionId!);
    transport.onmessage = (message, extra) => {
      if (!("method" in message)) return;
      // A cancelled request gets no answer, so nothing else would end its stream.
      if (message.method === "notifications/cancelled") transport.closeSSEStream(message.params?.requestId as string);
      if (message.method !== "tools/call" || !("id" in message)) return;
      // No answer is kept for a client that comes back, so one that disconnects has cancelled.
      const cancel = { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: message.id } } as const;
      extra?.request?.signal.addEventListener("abort", () => transport.onmessage?.(cancel));
    };
    await open().connect(transport);
    return { transport, owner };
  }

  return {
    async fetch(request, authInfo) {
      // We send nothing unasked, and an idle stream would hold one of the host's connections.
      if (request.method !== "POST" && request.method !== "DELETE") {
        return refusal(405, "Method not allowed.", { allow: "POST, DELETE" });
      }
      const id = request.headers.get("mcp-session-id");
      const session = id === null ? await begin(authInfo.clientId) : sessions.get(id);
      if (session?.owner !== authInfo.clientId) return refusal(404, "Session not found. Initialize again.");
      if (id !== null && sessions.delete(id)) sessions.set(id, session);
      return session.transport.handleRequest(request, { authInfo });
    },
    close: async () => void (await Promise.all([...sessions.values()].map(({ transport }) => transport.close()))),
  };
}

/** The stalest session of the caller that has most, so that one caller cannot push out the others. */
function leastNeeded(sessions: Iterable<Session>): Session {
  const byOwner = new Map<string, { stalest: Session; count: number }>();
  for (const session of sessions) {
    if (!byOwner.has(session.owner)) byOwner.set(session.owner, { stalest: session, count: 0 });
    byOwner.get(session.owner)!.count++;
  }
  return [...byOwner.values()].reduce((most, each) => (each.count > most.count ? each : most)).stalest;
}

function refusal(status: number, message: string, headers?: Record<string, string>): Response {
  return Response.json({ jsonrpc: "2.0", id: null, error: { code: -32000, message } }, { status, headers });
}
