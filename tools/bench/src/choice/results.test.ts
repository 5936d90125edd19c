import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import type { Mode } from "./modes.js";
import { summarize } from "./report.js";
import { loadModes, pinCases, runMode } from "./results.js";
import { type Case, drawSample } from "./sample.js";

const root = mkdtempSync(join(tmpdir(), "choice-"));
const draw = (skip: number, count: number) => drawSample(root, { seed: "1", skip, count });
const toLines = (rows: object[]) => rows.map((row) => JSON.stringify(row)).join("\r\n");
const takes = (name: string) => ({ type: "object", properties: { [name]: { type: "string", default: 1 } } });
const SKILLS = [
  { name: "ferry.findPier", description: "Finds a ferry pier.", inputs: takes("town") },
  { name: "bookFerry", description: "Books a ferry.", inputs: takes("pier") },
];
const FIND = { skill: "ferry.findPier", arguments: { town: "Oslo" }, outputs: ["API_call_0"] };
const BOOK = { skill: "bookFerry", arguments: { pier: "API_call_0" } };

let down = false;
/** A model that finds the pier, books with the result that it read, and answers. */
const server = createServer(async (incoming, outgoing) => {
  const { messages } = (await json(incoming)) as { messages: { role: string; content: string }[] };
  const results = messages.filter(({ role }) => role === "tool");
  const call = [
    { name: "ferry_find_pier", arguments: '{"town":"Oslo"}' },
    { name: "book_ferry", arguments: JSON.stringify({ pier: results[0]?.content.match(/R\d{4}/)?.[0] }) },
  ][results.length];
  const tool_calls = call && [{ id: `call${results.length}`, type: "function", function: call }];
  const message = { role: "assistant", content: call ? "" : "Booked.", tool_calls };
  const reply = { choices: [{ message }], usage: { prompt_tokens: 100, completion_tokens: 10 } };
  outgoing.writeHead(down ? 503 : 200).end(JSON.stringify(reply));
});

async function run(out: string, cases: Case[], label: string, options: Mode["options"] = {}): Promise<number> {
  const endpoint = { baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, model: "test" };
  let tried = 0;
  for await (const _ of runMode(out, pinCases(out, cases), { label, options }, endpoint)) tried++;
  return tried;
}

beforeAll(async () => {
  const many = (row: object) => Array.from({ length: 10 }, () => ({ request: "Book a ferry from Oslo", ...row }));
  const accepted = many({ calls: [{ skill: FIND.skill, accepted: { town: ["Oslo"] } }] });
  const plain = many({ calls: [FIND] });
  const sets = {
    bfcl: accepted,
    "bfcl-live": accepted,
    "ace-zh": plain,
    seal: [...plain, ...many({ calls: [FIND, BOOK] })],
  };
  for (const [set, rows] of Object.entries(sets)) {
    mkdirSync(join(root, set));
    writeFileSync(join(root, set, "skills.jsonl"), toLines(SKILLS));
    writeFileSync(join(root, set, "dev.jsonl"), toLines(rows));
  }
  writeFileSync(join(root, "bfcl-live/irrelevant.jsonl"), toLines(many({ offered: [FIND.skill] })));
  await once(server.listen(0, "127.0.0.1"), "listening");
});
beforeEach(() => {
  // A mode sets these, and stubbing has them put back.
  for (const name of ["OPENAI_BASE_URL", "AGENT_SKILLS_MODEL"]) vi.stubEnv(name, "");
});
afterAll(() => {
  server.close();
  rmSync(root, { recursive: true });
});

test("a sample mixes the groups, and one that skips it shares no request with it", async () => {
  const [first, second] = [await draw(0, 20), await draw(20, 20)];
  expect(new Set(first.slice(0, 12).map(({ group }) => group)).size).toBe(6);
  expect(new Set([...first, ...second].map(({ id }) => id)).size).toBe(40);
  expect(first.find(({ group }) => group === "irrelevant")).toMatchObject({ calls: [], skills: [SKILLS[0]] });
  await expect(draw(40, 20)).rejects.toThrow("has only 10 requests");
});

test("a case keeps the skills that it was first given", async () => {
  const [one] = await draw(0, 1);
  pinCases(join(root, "pinned"), [one!]);
  expect(pinCases(join(root, "pinned"), [{ ...one!, skills: [] }])[0]!.skills).toHaveLength(2);
});

test("both loops can pass a chained value, and are counted alike", async () => {
  const out = join(root, "chained");
  const cases = (await draw(0, 20)).filter(({ group }) => group === "seal-chained");
  await run(out, cases, "plain");
  await run(out, cases, "default");
  const both = (value: string) => ({ plain: value, default: value });
  expect(summarize(cases, loadModes(out))).toMatchObject({
    "choice and arguments": both("1/1 100% (21-100)"),
    "model calls a request": both("3.00 ±0.00"),
    "input tokens a request": both("300 ±0"),
    "against plain: choice": { default: "+0 -0 of 1, p=1.000" },
  });
  await expect(run(out, cases, "default", { maxTurns: 1 })).rejects.toThrow("other options");

  await run(out, cases, "short", { maxTurns: 1 });
  expect(summarize(cases, loadModes(out))["against plain: choice"]!.short).toBe("+0 -1 of 1, p=1.000");
});

test("an outage is not scored, and the next run tries only what is left", async () => {
  const out = join(root, "resumed");
  const cases = await draw(0, 2);
  await run(out, cases.slice(0, 1), "plain");
  down = true;
  await run(out, cases, "plain");
  down = false;
  expect(summarize(cases, loadModes(out))).toMatchObject({ requests: { plain: 1 }, "harness errors": { plain: 1 } });
  expect(await run(out, cases, "plain")).toBe(1);
  expect(summarize(cases, loadModes(out))).toMatchObject({ requests: { plain: 2 }, "harness errors": { plain: 0 } });
});
