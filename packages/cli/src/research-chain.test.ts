import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { afterAll, expect, it } from "vitest";
import { inProcess } from "../test-support/in-process.js";
import { agentSkills, folderWith, writeFiles } from "../test-support/index.js";

const inRepo = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const SKILLS = inRepo("skills/research");
const SUMMARY = {
  summary: "Retries can turn a short outage into a long one.",
  key_points: [
    "Jitter spreads retries out.",
    "A retry budget caps the load.",
    "An idempotency key makes a retry safe.",
  ],
  questions: ["How large should a budget be?", "Which layer should retry?", "How old may a cached answer be?"],
};

/** Serves the sample article, and plays back `script` as a chat-completions endpoint. */
const [script, requests] = [[], []];
const server = createServer(async (request, response) => {
  if (request.method === "GET")
    return response
      .writeHead(200, { "content-type": "text/html" })
      .end(readFileSync(inRepo("tools/repo/sample-article.html")));
  requests.push(await json(request));
  const choices = [{ message: { role: "assistant", ...script.shift() }, finish_reason: "stop" }];
  response
    .writeHead(200, { "content-type": "application/json" })
    .end(JSON.stringify({ choices, usage: { prompt_tokens: 9, completion_tokens: 1 } }));
});
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => void server.close());
const host = `127.0.0.1:${server.address().port}`;
const url = `http://${host}/retries`;
const allowed = { AGENT_SKILLS_ALLOW_HOSTS: host };

it.each([`${url} 帮我整理一份研究笔记`, `Please make research notes on ${url}.`, `Summarize this article ${url}`])(
  "makes the note with no model for %s",
  async (request) => {
    const { code, stdout, stderr } = await inProcess(folderWith({}), ["ask", request, "--skills", SKILLS], allowed);
    expect([code, stdout.split("\n")[0]]).toEqual([0, "# How retries turn a short outage into a long one"]);
    expect(stderr).toMatch(
      /chose research_note.*web_fetch_article@\S+ +[\d.]+ m?s.*fell back to source:extractive.*build_research_note/s,
    );
  },
);

it("runs a model's plan over HTTP, with no closing call and no article in the planner's prompt", async () => {
  const plan = { steps: [{ id: "note", skill: "research_note", with: { url } }], answer: { $from: "note" } };
  const polished = { content: JSON.stringify(SUMMARY) };
  script.push(
    { tool_calls: [{ id: "1", function: { name: "plan", arguments: JSON.stringify(plan) } }] },
    polished,
    polished,
  );
  const env = {
    ...allowed,
    OPENAI_BASE_URL: `http://${host}/v1`,
    AGENT_SKILLS_MODEL: "scripted",
    AGENT_SKILLS_SMALL_MODEL: "scripted-small",
  };
  const root = folderWith({});
  const result = JSON.parse(
    (await agentSkills(root, ["ask", `${url} 帮我整理一份研究笔记`, "--skills", SKILLS, "--json"], env)).stdout,
  );

  expect(result).toMatchObject({
    answer: expect.stringContaining("- A retry budget caps the load."),
    degraded: [],
    usage: { tokens: 30 },
  });
  expect(requests.map((request) => [request.model, JSON.stringify(request).includes("Exponential backoff")])).toEqual([
    ["scripted", false],
    ["scripted", true],
    ["scripted-small", false],
  ]);
  const { stdout } = await inProcess(root, ["trace", result.traceId]);
  expect(stdout).toMatch(/shown: .*research_note.*summarize_content@\S+ .* 10 tokens/s);
  expect((await inProcess(root, ["trace", "--artifact", /sha256:\w+/.exec(stdout)[0]])).stdout).toContain(
    "Exponential backoff",
  );
});

it("refuses the loopback page unless it is listed", async () => {
  const { code, stderr } = await inProcess(folderWith({}), ["run", "research_note", "--url", url, "--skills", SKILLS]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/permission_denied.*AGENT_SKILLS_ALLOW_HOSTS/)]);
});

it("finds an installed package, which brings the skills that it needs", async () => {
  const root = folderWith({
    "package.json": '{"dependencies": {"@skills/research-note": "^1.0.0", "not-installed": "1.0.0"}}',
  });
  mkdirSync(join(root, "node_modules/@skills"), { recursive: true });
  symlinkSync(join(SKILLS, "research_note"), join(root, "node_modules/@skills/research-note"));
  expect((await inProcess(root, ["run", "research_note", "--url", url], allowed)).stdout).toContain("## Key points");
});

it("names a field that the note's template wants and the chain does not give", async () => {
  const root = folderWith({});
  cpSync(SKILLS, join(root, "skills"), { recursive: true, filter: (path) => !/[\\/](node_modules|dist)$/.test(path) });
  for (const name of ["web_fetch_article", "summarize_content", "build_research_note"])
    symlinkSync(join(SKILLS, name, "node_modules"), join(root, "skills", name, "node_modules"));
  writeFiles(root, { "skills/build_research_note/note.md.j2": "# For {{ audience }}" });
  const { code, stderr } = await inProcess(root, ["run", "research_note", "--url", url], allowed);
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining("note.md.j2 of build_research_note: the field audience is missing"),
  ]);
});
