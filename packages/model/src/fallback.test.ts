import { expect, it, onTestFinished, vi } from "vitest";
import {
  afterCalls,
  type Answer,
  call,
  chunk,
  endpoint,
  HELLO,
  listen,
  refuses,
  says,
  streams,
  WITH_TOOLS,
} from "../test-support/index.js";

const HI = says({ content: "Hi" });
const DOWN = refuses("Overloaded", 503);

async function pair(firstAnswers: Answer[], secondAnswers = [HI], options = {}) {
  const second = await endpoint(secondAnswers);
  const first = await endpoint(firstAnswers, { fallback: { model: "spare", baseUrl: second.baseUrl }, ...options });
  return { model: first.model, first: first.requests, second: second.requests };
}

function skipAhead(ms: number): void {
  vi.setSystemTime(Date.now() + ms);
  onTestFinished(() => void vi.useRealTimers());
}

it.each<[Answer, number, string]>([
  [DOWN, 3, "large answered 503"],
  ["drop", 3, "large gave no usable reply"],
  [refuses("Pay up", 429, { code: "insufficient_quota" }), 1, "large has no credit or quota left"],
  [{ status: 429, headers: { "retry-after": "120" }, body: {} }, 1, "large answered 429"],
])("uses the second model after %j, and does not wait for the first again", async (answer, attempts, fallback) => {
  skipAhead(0);
  const { model, first } = await pair([answer]);
  for (const _ of [1, 2]) expect(await model.chat(HELLO)).toMatchObject({ model: "spare", fallback });
  expect(first).toHaveLength(attempts);
});

it("uses the second model when the first is silent", async () => {
  const second = await endpoint([HI]);
  const fallback = { model: "spare", baseUrl: second.baseUrl, timeoutMs: 20_000 };
  const { model } = await endpoint(["hang"], { timeoutMs: 50, fallback });
  expect((await model.chat(HELLO)).fallback).toBe("large did not answer in time");
});

it("lets one call try the first model once after its rest, and returns to it when it is back", async () => {
  const { model, first } = await pair([DOWN, DOWN, DOWN, DOWN, HI]);
  await model.chat(HELLO);
  skipAhead(31_000);
  await Promise.all([1, 2, 3].map(() => model.chat(HELLO)));
  expect(first).toHaveLength(4);
  skipAhead(31_000);
  for (const _ of [1, 2]) expect(await model.chat(HELLO)).not.toHaveProperty("fallback");
});

it("rests for as long as Retry-After says", async () => {
  const { model } = await pair([{ status: 429, headers: { "retry-after": "120" }, body: {} }, HI]);
  await model.chat(HELLO);
  skipAhead(60_000);
  expect((await model.chat(HELLO)).model).toBe("spare");
  skipAhead(61_000);
  expect((await model.chat(HELLO)).model).toBe("large");
});

it.each([400, 401, 404])("does not hide a mistake that got %i", async (status) => {
  const { model, second } = await pair([refuses("Wrong", status)]);
  await expect(model.chat(HELLO)).rejects.toThrow("Wrong");
  expect(second).toEqual([]);
});

it("names both failures, and tries a resting first model when the second fails too", async () => {
  const { model } = await pair([DOWN, DOWN, DOWN, HI], [refuses("Who are you?", 401)]);
  await expect(model.chat(HELLO)).rejects.toThrow(/large answered 503.*Who are you.*AGENT_SKILLS_FALLBACK_API_KEY/);
  expect((await model.chat(HELLO)).model).toBe("large");
});

it("sends the second endpoint nothing of the first's", async () => {
  const signed = says({ reasoning_content: "private", tool_calls: [{ ...call("tides"), extra_content: "private" }] });
  const first = await endpoint([signed, DOWN]);
  const second = await endpoint([HI]);
  vi.stubEnv("OPENAI_BASE_URL", first.baseUrl);
  for (const name of ["OPENAI_API_KEY", "OPENAI_ORG_ID"]) vi.stubEnv(name, "private");
  vi.stubEnv("OPENAI_CUSTOM_HEADERS", "X-Gateway: private");
  vi.stubEnv("AGENT_SKILLS_FALLBACK_MODEL", "spare");
  vi.stubEnv("AGENT_SKILLS_FALLBACK_BASE_URL", second.baseUrl);
  vi.stubEnv("AGENT_SKILLS_FALLBACK_API_KEY", "second-key");
  const { model } = await endpoint([], { baseUrl: first.baseUrl, extraBody: { user: "private" } });

  await model.chat(afterCalls((await model.chat(WITH_TOOLS)).message));
  expect(JSON.stringify(first.requests[1]).match(/private/g)).toHaveLength(6);
  expect(second.requests).toMatchObject([
    { headers: { authorization: "Bearer second-key" }, body: { model: "spare" } },
  ]);
  expect(JSON.stringify(second.requests)).not.toContain("private");
});

it("repeats no text that the first model had begun", async () => {
  const { model } = await pair([{ events: [chunk({ content: "High" })] }, DOWN], [streams(["High water"])]);
  const { heard, reply } = listen(model);
  expect((await reply).model).toBe("spare");
  expect(heard).toEqual(["High", " water"]);
});
