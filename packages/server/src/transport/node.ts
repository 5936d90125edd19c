import type { ServerResponse } from "node:http";
import { SkillError } from "@skills/core";
import { errorReply } from "../failures.js";
import type { Guarded } from "../guards/guard.js";
import { writeReply } from "./node-reply.js";
import { fromNode, type NodeRequest } from "./node-request.js";

export const STALL_MS = 30_000;

interface Serving {
  cancel?: AbortController;
  stallMs?: number;
  closing?: AbortSignal;
  /** The client waits for 100 Continue. */
  waiting?: boolean;
}

/** Serves one request of node:http, and never rejects. */
export function serveNode(
  guarded: Guarded,
  request: NodeRequest,
  response: ServerResponse,
  { cancel = new AbortController(), stallMs = STALL_MS, closing, waiting }: Serving = {},
): Promise<void> {
  const { socket } = request;
  const closed = new Promise<void>((resolve) => {
    function onClose(): void {
      socket.off("close", onClose);
      if (!response.writableEnded) cancel.abort();
      resolve();
    }
    if (socket.destroyed) return onClose();
    response.on("close", onClose);
    // A response that waits behind another on its connection hears nothing when the connection ends.
    if (!response.socket) socket.setMaxListeners(0).on("close", onClose);
  });
  const incoming = fromNode(request, cancel.signal, waiting ? response : undefined);
  if (!incoming) {
    const refusal = new SkillError("invalid_request", "The request's method, path or host cannot be served.");
    return writeReply(response, errorReply(refusal), stallMs);
  }
  return guarded(incoming, async (reply) => {
    if (closing?.aborted) reply.headers.connection = "close";
    try {
      await Promise.race([writeReply(response, reply, stallMs), closed]);
    } catch (error) {
      // Ending it cleanly would pass half a body off as whole.
      response.destroy();
      if (!cancel.signal.aborted) throw error;
    }
    await closed;
  });
}
