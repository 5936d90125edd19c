import { expect, it } from "vitest";
import { type Answer, endpoint, HELLO, refuses, says } from "../test-support/index.js";

it.each<[Record<string, string>, string, number]>([
  [{ "retry-after": "90" }, "", 90_000],
  [{ "retry-after": "90", "retry-after-ms": "89500.5" }, "", 89_500.5],
  [{ "retry-after": "Fri, 01 Jan 2021 00:02:00 GMT", date: "Fri, 01 Jan 2021 00:00:00 GMT" }, "", 120_000],
  [{}, "You exceeded your current quota. Please retry in 45.5s.", 45_500],
])("reads the wait from %j %s, and does not sit through a long one", async (headers, message, retryAfterMs) => {
  const { model, requests } = await endpoint([{ status: 429, headers, body: { error: { message } } }]);
  await expect(model.chat(HELLO)).rejects.toMatchObject({ retryable: true, details: { retryAfterMs } });
  expect(requests).toHaveLength(1);
});

it("waits at least as long as it is told to", async () => {
  const times: number[] = [];
  const limited = { status: 429, headers: { "retry-after": "1" }, body: {} };
  const { model } = await endpoint(() => (times.push(performance.now()) === 1 ? limited : says({ content: "Hi" })));
  await model.chat(HELLO);
  expect(times[1]! - times[0]!).toBeGreaterThan(990);
});

it.each<Answer>([
  refuses("Insufficient Balance", 402),
  refuses("Suspended", 429, { type: "exceeded_current_quota_error" }),
  refuses("余额不足或无可用资源包", 429),
  refuses("Quota exceeded", 429, {
    details: [{ violations: [{ quotaId: "GenerateRequestsPerDayPerProjectPerModel" }] }],
  }),
])("does not retry the spent quota %j", async (answer) => {
  const { model, requests } = await endpoint([answer]);
  await expect(model.chat(HELLO)).rejects.toMatchObject({
    retryable: false,
    message: expect.stringContaining("credit"),
  });
  expect(requests).toHaveLength(1);
});
