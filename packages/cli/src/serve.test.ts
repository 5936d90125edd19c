import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { agentSkills, folderWith } from "../test-support/index.js";
import { loadHooks } from "./serving/serve-hooks.js";

const TOKEN = "a-token-of-these-tests-0123";
const SKILLS = {
  "package.json": '{"type": "module"}',
  "skills/echo/SKILL.yaml": "name: echo\ndescription: Echoes.\nsafety_tags: []\nparameters: {text: {type: string}}",
  "skills/echo/execute.js": `export default (context, { text }) => {
    Promise.reject(new Error("A stray rejection."));
    return [context.caller, text];
  }`,
  "skills/hold/SKILL.yaml": "name: hold\ndescription: Waits for SIGTERM.\nsafety_tags: []",
  "skills/hold/execute.js": `export default () => new Promise((resolve) => {
    process.once("SIGTERM", () => setTimeout(resolve, 20, "finished"));
    console.error("holding");
  })`,
};

async function start(files: Record<string, string>, args: string[] = [], env = {}) {
  const cwd = folderWith({ ...SKILLS, ...files });
  const running = agentSkills(cwd, ["serve", "--port", "0", ...args], { AGENT_SKILLS_HOME: join(cwd, "home"), ...env });
  onTestFinished(() => void running.child.kill("SIGKILL"));
  let log = "";
  running.child.stderr!.on("data", (text) => (log += text));
  const logged = (text: string) => expect.poll(() => log, { timeout: 20_000 }).toContain(text);
  await logged("Ctrl+C");
  const [url] = /http:\S+/.exec(log)!;
  async function call(path: string, headers: object, body?: unknown): Promise<any> {
    const sent = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
    return (await fetch(url + path, { ...sent, headers: { "content-type": "application/json", ...headers } })).json();
  }
  const traces = () =>
    readdirSync(join(cwd, "home/traces"), { recursive: true, withFileTypes: true })
      .flatMap((entry) => (entry.isFile() ? readFileSync(join(entry.parentPath, entry.name), "utf8") : []))
      .join("");
  return { running, logged, call, traces };
}

it.skipIf(process.platform === "win32")("serves with a token, drains on SIGTERM, and keeps no payload", async () => {
  const { running, logged, call, traces } = await start({}, [], { AGENT_SKILLS_TOKEN: TOKEN });
  const bearer = { authorization: `Bearer ${TOKEN}` };
  expect((await call("/skills", {})).error.code).toBe("unauthenticated");
  expect((await call("/skills/echo/run", bearer, { text: "sencha" })).output).toEqual([null, "sencha"]);
  await logged("A stray rejection.");
  expect((await call("/runs", bearer)).runs).toMatchObject([{ name: "echo", status: "done" }]);

  const held = call("/skills/hold/run", bearer, {});
  await logged("holding");
  running.child.kill("SIGTERM");
  expect((await held).output).toBe("finished");
  expect(await running).toMatchObject({ code: 0, stdout: "" });
  expect(traces().match(/"run\.end"/g)).toHaveLength(2);
  expect(traces()).not.toMatch(/sencha/);
});

it.skipIf(process.platform === "win32")("takes its hooks from the module that the settings name", async () => {
  const { running, call, traces } = await start({
    "agent-skills.yaml": "serve: {hooks: 钩子 1.js, payloads: true, base_path: /api}",
    "钩子 1.js": `export const authenticate = (request) => request.headers.get("x-user");
      export const allow = ({ skill }) => skill.name === "echo";
      export const redact = (payload) => JSON.parse(JSON.stringify(payload).replace(/\\d{4}/g, "####"));`,
  });
  const ann = { "x-user": "ann" };
  expect((await call("/skills", ann)).skills).toMatchObject([{ name: "echo" }]);
  expect((await call("/skills/echo/run", ann, { text: "card 1234" })).output).toEqual(["ann", "card 1234"]);
  expect((await call("/runs", { "x-user": "bob" })).runs).toEqual([]);
  running.child.kill("SIGINT");
  await running;
  expect(traces()).toContain("card ####");
  expect(traces()).not.toContain("card 1234");
});

it("will not serve other machines without a token", async () => {
  const refused = await agentSkills(folderWith({}), ["serve", "--host", "0.0.0.0"], { AGENT_SKILLS_TOKEN: "" });
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("Set AGENT_SKILLS_TOKEN") });
});

it.each([
  ["export const authenticat = () => 1;", /Did you mean authenticate/],
  ["export default () => 1;", /default export/],
  ["export const allow = true;", /allow as a value/],
  ["export {};", /exports no hook/],
  ["throw new Error('No database.');", /did not load.*No database/],
])("refuses the hooks %s", async (source, message) => {
  await expect(loadHooks(join(folderWith({ "hooks.mjs": source }), "hooks.mjs"))).rejects.toThrow(message);
});
