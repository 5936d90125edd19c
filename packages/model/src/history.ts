import type { AssistantMessage, Message } from "@skills/core";
import { digest } from "./call-id.js";
import type { ProviderData } from "./wire.js";

const NO_RESULT = "This call has no result.";

/**
 * A history that providers accept: each call has an id of its own and one result, straight after it, and no turn is
 * empty. Provider fields stay only if they came from `origin`.
 */
export function validHistory(
  given: readonly Message[],
  origin?: () => string,
): { messages: Message[]; mended: string[] } {
  const messages: Message[] = [];
  const mended: string[] = [];
  const usedIds = new Set<string>();
  /** The results that the last turn's calls await, by the id as it was given. They are in `messages` already. */
  let awaited: { id: string; result: Message }[] = [];

  function addTurn({ providerData, ...message }: AssistantMessage): void {
    const own: ProviderData = Object(providerData);
    if (awaited.length > 0) mended.push("gave a past call its missing result");
    awaited = [];
    const toolCalls = message.toolCalls?.map((call) => {
      const id = call.id && !usedIds.has(call.id) ? call.id : digest(`${usedIds.size} ${call.id}`);
      usedIds.add(id);
      awaited.push({ id: call.id, result: { role: "tool", toolCallId: id, content: NO_RESULT } });
      return { ...call, id };
    });
    if (!toolCalls?.length && !message.content.trim()) return;
    const isOurs = own.version === 1 && own.origin === origin?.();
    messages.push({ ...message, toolCalls, ...(isOurs && { providerData }) }, ...awaited.map(({ result }) => result));
  }

  for (const message of given) {
    if (message.role === "assistant") addTurn(message);
    else if (message.role !== "tool") messages.push(message);
    else {
      const at = awaited.findIndex(({ id }) => id === message.toolCallId);
      if (at >= 0) awaited.splice(at, 1)[0]!.result.content = message.content;
      // As a user's turn, a tool's output would gain the user's authority.
      else mended.push("left out a result that has no call");
    }
  }
  if (awaited.length > 0) mended.push("gave a past call its missing result");
  return { messages, mended };
}
