import type { Message } from "@skills/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { endpoint, says } from "../test-support/index.js";
import { validHistory } from "./history.js";

const turn = (...ids: string[]): Message => ({
  role: "assistant",
  content: "",
  toolCalls: ids.map((id) => ({ id, name: "tides", arguments: "{}" })),
});
const result = (toolCallId: string, content = "06:40"): Message => ({ role: "tool", toolCallId, content });
const USER: Message = { role: "user", content: "Well?" };

it("follows every call with one result, under an id that is used once, whatever it is given", () => {
  const id = fc.constantFrom("a", "b", "");
  const message = fc.oneof(
    fc.constant(USER),
    id.map(result),
    fc.array(id, { maxLength: 3 }).map((ids) => turn(...ids)),
  );
  fc.assert(
    fc.property(fc.array(message), (given) => {
      const before = structuredClone(given);
      const awaited: string[] = [];
      const ids: string[] = [""];
      for (const next of validHistory(given).messages) {
        expect(next.role === "tool" ? next.toolCallId : undefined).toBe(awaited.shift());
        if (next.role !== "assistant") continue;
        expect(next.toolCalls).not.toEqual([]);
        for (const list of [awaited, ids]) list.push(...next.toolCalls!.map((made) => made.id));
      }
      expect(awaited).toEqual([]);
      expect(new Set(ids).size).toBe(ids.length);
      expect(given).toEqual(before);
    }),
  );
});

it("keeps each result with its call, and says what it mended", () => {
  const { messages, mended } = validHistory([
    result("z"),
    turn("a", "a", "b"),
    result("a", "first"),
    USER,
    result("a", "second"),
  ]);
  expect(messages.map(({ content }) => content)).toEqual(["", "first", "second", "This call has no result.", "Well?"]);
  expect(mended).toEqual(["left out a result that has no call", "gave a past call its missing result"]);
});

it("sends no half of a character", async () => {
  const { model, requests } = await endpoint([says({ content: "Hi" })]);
  await model.chat({ messages: [{ role: "user", content: "🌊🌊".slice(0, 3) }] });
  expect(requests[0]!.body.messages[0].content).toBe("🌊\ufffd");
});
