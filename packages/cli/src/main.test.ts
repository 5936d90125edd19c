import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { inProcess } from "../test-support/in-process.js";
import { agentSkills, folderWith } from "../test-support/index.js";

const skill = (name, yaml, code) => ({
  [`skills/${name}/SKILL.yaml`]: `name: ${name}\nversion: 1.10\ndescription: The ${name} skill.\n${yaml}`,
  [`skills/${name}/execute.js`]: `export default async (context, input) => { ${code} };`,
});
const HANG =
  'context.defer(() => console.log("cleaned")); console.log("started"); setInterval(() => {}, 100); await new Promise(() => {});';
const PROJECT = {
  ...skill(
    "echo",
    "parameters: {text: {type: string}, num_results: {type: integer, default: 5}, loud: {type: boolean, default: false}, tags: {type: array, items: {type: string}, default: []}}",
    'console.log("noise"); return { ...input, ...context.config };',
  ),
  ...skill("send", "safety_tags: [sends_message]", 'return "sent";'),
  ...skill("hang", "timeout: 2s", HANG),
};
const jsonFrom =
  (start) =>
  async (root, ...args) => {
    const { code, stdout } = await start(root, [...args, "--json"]);
    return { code, ...JSON.parse(stdout) };
  };
const json = jsonFrom(inProcess);
const jsonOfProcess = jsonFrom(agentSkills);

describe("run", () => {
  it("reads flags by the schema, over --input, and keeps what the skill logs out of the result", async () => {
    const root = folderWith({ ...PROJECT, "in.json": '\ufeff{"text": "file", "num_results": 1}\r\n' });
    const flags = [
      "--input",
      "@in.json",
      "--text",
      "007",
      "--num-results",
      "-5",
      "--loud",
      "--tags",
      "1",
      "--tags",
      "绿茶",
    ];
    expect(await jsonOfProcess(root, "run", "echo", ...flags)).toMatchObject({
      code: 0,
      degraded: [],
      output: { text: "007", num_results: -5, loud: true, tags: ["1", "绿茶"] },
    });
  });

  it.each([
    [["run", "echo", "--text", "a", "--num_results", "many"], 1, "invalid_input"],
    [["run", "ecko"], 1, "not_found"],
    [["run", "send"], 1, "approval_refused"],
    [["run", "send", "--yes", "--safety", "read-only"], 1, "permission_denied"],
    [["run", "send", "--yes=no"], 2, "usage"],
    [["run", "echo", "--txt", "a"], 2, "usage"],
    [["run", "echo", "--input", "{"], 2, "usage"],
    [["lsit"], 2, "usage"],
  ])("fails %j with exit %i and %s", async (args, code, errorCode) => {
    expect(await json(folderWith(PROJECT), ...args)).toMatchObject({
      code,
      error: { code: errorCode, message: expect.any(String) },
    });
  });

  it.each([
    [["run", "broken"], /SKILL.yaml:4: this is not valid YAML/],
    [["run", "echo", "--input", "@in.json"], /^in.json:3 is not valid JSON/],
  ])("fails %j with the file and the line", async (args, message) => {
    const root = folderWith({ ...PROJECT, ...skill("broken", "tags: a: b", ""), "in.json": '{\n"text": "a",\n}' });
    expect((await json(root, ...args)).error.message).toMatch(message);
  });

  it("approves with --yes, and leaves a trace", async () => {
    const root = folderWith(PROJECT);
    expect(await agentSkills(root, ["run", "send", "--yes"])).toEqual({ code: 0, stdout: "sent\n", stderr: "" });
    expect((await inProcess(root, ["trace"])).stdout).toMatch(/└─ ✓ send@1.10 .* in 2 B, out 6 B\n +└─ approved/);
  });

  it.each([
    ["a timeout", undefined, "timeout"],
    ["Ctrl+C", "SIGINT", "cancelled"],
  ])("cleans up and exits on %s, though the skill left a timer", async (_, signal, code) => {
    const running = agentSkills(folderWith(signal ? skill("hang", "timeout: 1h", HANG) : PROJECT), ["run", "hang"]);
    if (signal) await once(running.child.stderr, "data").then(() => running.child.kill(signal));
    expect(await running).toMatchObject({ code: 1, stderr: expect.stringContaining(`cleaned\nError (${code})`) });
  });
});

it("lists and shows the skills, and names the one that is broken", async () => {
  const root = folderWith({ ...PROJECT, ...skill("broken", "dependencies: [db]", "") });
  expect(await json(root, "list")).toMatchObject({
    skills: ["echo", "hang", "send"].map((name) => ({ name, version: "1.10" })),
    problems: [{ skill: "broken", code: "missing_dependency" }],
  });
  expect(await inProcess(root, ["show", "echo"])).toMatchObject({
    stdout: expect.stringMatching(/num_results +an integer +default 5/),
    stderr: expect.stringContaining("Not loaded: skills/broken/SKILL.yaml"),
  });
  expect((await json(root, "list", "--skills", "skills/send")).skills).toHaveLength(1);
});

describe("agent-skills.yaml", () => {
  it("reads the same with a byte-order mark, CRLF, Chinese and an empty section", async () => {
    const settings =
      "\ufeffmodel:\r\n  model: 3.10\r\nagent:\r\nconfig:\r\n  echo: {city: Zürich 苏黎世}\r\ndisabled: [send@1.10]\r\n";
    const root = folderWith({ ...PROJECT, "agent-skills.yaml": settings });
    expect((await json(root, "run", "echo", "--text", "a")).output.city).toBe("Zürich 苏黎世");
    expect((await json(root, "run", "send", "--yes")).error.code).toBe("disabled");
  });

  it("names the line, the field and the fix", async () => {
    const { error } = await json(folderWith({ "agent-skills.yaml": "safety: readonly\nbudget:\n  step: 5\n" }), "list");
    expect(error.message).toContain("agent-skills.yaml:3: budget.step is not a known field. Did you mean steps?");
    expect(error.message).toContain(
      'agent-skills.yaml:1: safety is "readonly", but must be one of "open", "confirm", "read-only".',
    );
  });
});

it("takes text that starts with a dash as a value, and no number that it would round", async () => {
  const root = folderWith(PROJECT);
  expect((await json(root, "run", "echo", "--text", "- buy the milk")).output.text).toBe("- buy the milk");
  expect((await json(root, "run", "echo", "--text", "a", "--num-results", "1234567890123456789")).code).toBe(2);
});

it("keeps the digits in a skill's settings, and asks about a number that may be text", async () => {
  const withConfig = (fields) =>
    json(folderWith({ ...PROJECT, "agent-skills.yaml": `config:\n  echo: {${fields}}` }), "run", "echo", "--text", "a");
  expect((await withConfig("version: 1.10, zip: 01234, chat: 1234567890123456789, rate: 1.5")).output).toMatchObject({
    version: "1.10",
    zip: "01234",
    chat: "1234567890123456789",
    rate: 1.5,
  });
  expect((await withConfig("api: 1.10")).error.message).toBe(
    'agent-skills.yaml:2: 1.10 would be read as the number 1.1. Write 1.1, or "1.10" for text.',
  );
});

it("says why a broken skill cannot run, and reports a stray rejection as a failure", async () => {
  const root = folderWith({
    ...skill("bad", "timeout: soon", ""),
    ...skill("stray", "", 'Promise.reject(new Error("lost")); await new Promise(() => {});'),
  });
  expect((await json(root, "run", "bad")).error.message).toContain('timeout is "soon"');
  expect(await jsonOfProcess(root, "run", "stray")).toMatchObject({ code: 1, error: { message: "lost" } });
});
