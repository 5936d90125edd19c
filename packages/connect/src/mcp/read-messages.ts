import type { JSONRPCMessage } from "@modelcontextprotocol/server";

interface Listeners {
  onmessage?: (message: JSONRPCMessage) => void;
  onerror?: (error: Error) => void;
}

/** Hands on each whole line in the `ReadBuffer` of either half of the SDK. A line that is no message stops no other. */
export function readMessages(buffer: { readMessage(): JSONRPCMessage | null }, listeners: Listeners): void {
  for (;;) {
    try {
      const message = buffer.readMessage();
      if (!message) return;
      listeners.onmessage?.(message);
    } catch (cause) {
      // Such as a log line in JSON.
      listeners.onerror?.(new Error("A message was not JSON-RPC.", { cause }));
    }
  }
}
