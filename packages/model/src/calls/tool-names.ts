import type { ChatReply, ChatRequest, Message } from "@skills/core";
import { digest } from "../call-id.js";
import { amended } from "../reply.js";

/** OpenAI's rule, and Gemini's for the first character. */
const VALID = /^[a-zA-Z_][\w-]{0,63}$/;
/** What some models' own call syntax leaves around a name. */
const RESIDUE = /^functions\.|<\|.*$/gs;

/** The request with names that every provider accepts, in its history too, and the way back for its reply. */
export function withValidNames(given: ChatRequest): {
  request: ChatRequest;
  restoreNames(reply: ChatReply): ChatReply;
} {
  const offered = new Set(given.tools?.map(({ name }) => name));
  const originals = new Map<string, string>();

  function validName(name: string): string {
    if (VALID.test(name)) return name;
    const readable = name.replace(/[^\w-]+/g, "_").replace(/^(?=[\d-])/, "_");
    let valid = name;
    do valid = `${readable.slice(0, 54)}_${digest(valid)}`;
    while (offered.has(valid));
    originals.set(valid, name);
    return valid;
  }

  function rename(message: Message): Message {
    if (message.role !== "assistant" || !message.toolCalls?.some(({ name }) => !VALID.test(name))) return message;
    return { ...message, toolCalls: message.toolCalls.map((call) => ({ ...call, name: validName(call.name) })) };
  }

  function restoreNames(reply: ChatReply): ChatReply {
    let mend: string | undefined;
    const toolCalls = reply.message.toolCalls?.map((call) => {
      const bare = call.name.replace(RESIDUE, "").trim();
      const isResidue = !offered.has(call.name) && bare !== call.name && offered.has(originals.get(bare) ?? bare);
      if (isResidue) mend = "removed markup from a tool's name";
      const name = isResidue ? bare : call.name;
      return { ...call, name: originals.get(name) ?? name };
    });
    return toolCalls ? amended(reply, { toolCalls }, mend) : reply;
  }

  const tools = given.tools?.map((tool) => (VALID.test(tool.name) ? tool : { ...tool, name: validName(tool.name) }));
  return { request: { ...given, tools, messages: given.messages.map(rename) }, restoreNames };
}
