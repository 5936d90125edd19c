import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { call, endpoint, says } from "../../model/test-support/index.js";
import { inProcess } from "../test-support/in-process.js";
import { agentSkills, folderWith } from "../test-support/index.js";

const LOGS = `import { appendFileSync } from "node:fs";
export default (_, input) => (appendFileSync("log", JSON.stringify(input) + "\\n"), "ok");`;
const PROJECT = {
  "agent-skills.yaml": "scenes: {mail: {domains: [mail]}}",
  "skills/look_up/SKILL.yaml": "name: look_up\ndescription: Looks up a price.\nexamples: [查价格]\nsafety_tags: []",
  "skills/look_up/execute.js": LOGS,
  "skills/send/SKILL.yaml":
    "name: send\ndomain: mail\ndescription: Sends a price.\nsafety_tags: [sends_message]\nparameters: {body: {type: string}}",
  "skills/send/execute.js": LOGS,
  "skills/delegate/SKILL.yaml": "name: delegate\ndescription: Delegates.\ndependencies: [agent, look_up]",
  "skills/delegate/execute.js": 'export default async ({ tools }) => (await tools.agent.ask("Look")).answer;',
};
const calls = (name, input) => says({ tool_calls: [call(name, input)] });

async function setUp(answers) {
  const root = folderWith(PROJECT);
  const { baseUrl, requests } = await endpoint(answers);
  const env = { OPENAI_BASE_URL: baseUrl, AGENT_SKILLS_MODEL: "scripted" };
  const run = (...args) => inProcess(root, args, env);
  const start = (...args) => agentSkills(root, args, env);
  return { run, start, requests, log: () => readFileSync(join(root, "log"), "utf8").trim().split("\n") };
}

it("pauses, and of two processes that resume at once only one goes on", async () => {
  const { run, start, log } = await setUp([
    calls("look_up"),
    calls("send", '{"body": "Tea\\nis 5"}'),
    says({ content: "Sent." }),
  ]);
  const paused = await run("ask", "Send the price", "--pause");
  expect([paused.code, paused.stderr]).toEqual([1, expect.stringContaining("  │ Tea\n  │ is 5")]);
  const [, id] = /agent-skills resume (\S+) approve/.exec(paused.stderr);
  expect((await run("resume", id)).code).toBe(2);

  const both = await Promise.all([start("resume", id, "approve"), start("resume", id, "approve")]);
  expect(both.map(({ code, stdout }) => [code, stdout]).sort()).toEqual([
    [0, "Sent.\n"],
    [1, ""],
  ]);
  expect(log()).toEqual(["{}", '{"body":"Tea\\nis 5"}']);
  expect((await run("trace", "last")).stdout).toMatch(/look_up@\S+ +ended before the pause/);
});

it("pauses a single skill, with the question in its JSON", async () => {
  const { run } = await setUp([]);
  const { approval } = JSON.parse((await run("run", "send", "--body", "Hi", "--pause", "--json")).stdout).error;
  expect(approval).toMatchObject({ skill: "send", input: { body: "Hi" } });
  expect((await run("resume", approval.id, "approve")).stdout).toBe("ok\n");
});

it("chats, one request a line, until /new starts afresh", async () => {
  const { start, requests } = await setUp(["One.", "Two.", "Three."].map((content) => says({ content })));
  const chatting = start("chat", "--scene", "mail");
  chatting.child.stdin.end("Hi\r\n\r\n你好\n/new\nAgain\n/exit\nUnread\n");
  expect(await chatting).toMatchObject({ code: 0, stdout: "One.\nTwo.\nThree.\n" });
  expect(requests.map(({ body }) => body.messages.length)).toEqual([2, 4, 2]);
  expect(requests[0].body.tools.map((tool) => tool.function.name)).toEqual(["send", "plan"]);
});

it("gives a skill its sub-agent", async () => {
  const { run } = await setUp([calls("look_up"), says({ content: "It is {{look_up}}." })]);
  expect((await run("run", "delegate")).stdout).toBe("It is ok.\n");
});

it("finds skills and says why, with no model call and no trace", async () => {
  const { run, requests } = await setUp([]);
  expect((await run("find", "帮我查价格")).stdout).toMatch(/^1\. +look_up +[\d.]+ +.*examples: .*价格/);
  const { skills } = JSON.parse((await run("find", "price", "--scene", "mail", "--json")).stdout);
  expect(skills).toMatchObject([{ name: "send", why: { terms: { description: ["price"] } } }]);
  expect([requests, (await run("trace", "last")).code]).toEqual([[], 1]);
});
