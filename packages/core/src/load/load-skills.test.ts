import { existsSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { failure, folderWith, writeFiles } from "../../test-support/index.js";
import { createRuntime, loadSkills, watchSkills } from "../index.js";

const manifest = (name, more = "") => `name: ${name}\ndescription: The ${name} skill.\n${more}`;
const returning = (value) => `export default async () => ${value};`;
const folder = (name, more, code = returning(`"${name}"`)) => ({
  [`${name}/SKILL.yaml`]: manifest(name, more),
  [`${name}/execute.js`]: code,
});
const load = (files) => loadSkills(folderWith(files));
const names = (skills) => skills.map(({ name }) => name);

describe("folders", () => {
  it("runs TypeScript, JavaScript and CommonJS with no build, loading each on its first call", async () => {
    const root = folderWith({
      "maths/typed/SKILL.yaml": manifest("typed", "parameters: {n: {type: integer}}"),
      "maths/typed/execute.ts": `import { writeFileSync } from "node:fs"; import type { Input } from "./dist/types.js"; import { twice } from "./twice.js";
        writeFileSync(new URL("loaded", import.meta.url), ""); export default (_: unknown, { n }: Input): number => twice(n);`,
      "maths/typed/twice.ts": "export const twice = (n: number): number => n * 2;",
      ...folder("plain"),
      ...folder("common", "", "module.exports = () => require('./one.js');"),
      "common/one.js": "module.exports = 1;",
      "node_modules/other/SKILL.yaml": "not: ours",
    });
    const { skills, problems } = await loadSkills(root);
    expect([names(skills), problems, existsSync(join(root, "maths/typed/loaded"))]).toEqual([
      ["common", "typed", "plain"],
      [],
      false,
    ]);
    const runtime = createRuntime({ skills });
    const outputs = await Promise.all([runtime.run("typed", { n: 2 }), runtime.run("plain"), runtime.run("common")]);
    expect(outputs.map(({ output }) => output)).toEqual([4, "plain", 1]);
    expect(existsSync(join(root, "maths/typed/loaded"))).toBe(true);
  });

  it.each([
    [
      { "bad/SKILL.yaml": "name: bad\ndescription: Converts units: length and mass\n" },
      /bad.SKILL.yaml:2: this is not valid YAML.*Put quotes/,
    ],
    [folder("bad", "parameters:\n  n:\n    type: int\n"), /SKILL.yaml:5: parameters.n.type is "int"/],
    [folder("bad", "name: twice\n"), /SKILL.yaml:3: .*unique/],
    [{ "bad/SKILL.yaml": "" }, /SKILL.yaml:1: the file is null, but must be an object/],
    [{ "bad/SKILL.yaml": manifest("bad") }, /gives no way to run/],
    [{ "bad/SKILL.yaml": manifest("bad"), "bad/prompt.md": "\r\n" }, /prompt.md: it is empty/],
    [{ "bad/execute.ts": "" }, /bad: it has no SKILL.yaml/],
    [{ ...folder("bad"), "bad/execute.ts": "" }, /both execute.js and execute.ts/],
    [{ "bad/SKILL.yaml": manifest("bad"), "bad/prompt.md": "{% if x %}" }, /prompt.md: this is not valid Jinja/],
    [{ "bad/SKILL.yaml": Buffer.from("name: bad\ndescription: café", "latin1") }, /SKILL.yaml: it is not UTF-8/],
    [
      { ...folder("bad", "version: 1.0.0"), "bad/package.json": '{"version": "1.1.0"}' },
      /SKILL.yaml:3: version is 1.0.0, but package.json has 1.1.0/,
    ],
    [folder("bad", "dependencies: [good@^2.0.0]"), /needs good@\^2.0.0/],
    [folder("bad", "dependencies: [bad]"), /bad → bad/],
    [
      { "other/SKILL.yaml": manifest("good"), "other/prompt.md": "Hi" },
      /other.SKILL.yaml: the name good is taken by .*good.SKILL.yaml/,
    ],
    [
      folder(
        "bad",
        `a: &a [x,x,x,x,x,x,x,x,x]\nb: &b [${"*a,".repeat(20)}]\nc: &c [${"*b,".repeat(20)}]\nd: [${"*c,".repeat(20)}]`,
      ),
      /alias/,
    ],
    [folder("bad", `output: ${"{items: ".repeat(200)}{}${"}".repeat(200)}`), /nested more than 100 levels/],
  ])("reports a broken skill and loads the rest (%#)", async (files, message) => {
    const { skills, problems } = await load({ ...folder("good"), ...files });
    expect(names(skills)).toEqual(["good"]);
    expect(problems.map((problem) => problem.message)).toEqual([expect.stringMatching(message)]);
  });

  it("leaves out the dependents of a broken skill, but not a skill that needs the host's tool", async () => {
    const { skills, problems } = await load({
      ...folder("bad", "timeout: soon"),
      ...folder("top", "dependencies: [bad]"),
      ...folder("store", "dependencies: [db]"),
    });
    expect([names(skills), problems.map(({ skill }) => skill)]).toEqual([["store"], ["bad", "top"]]);
  });

  it("names the file of an executor that is no function", async () => {
    const { skills } = await load(folder("bad", "", "export const execute = () => 1;"));
    expect(await failure(skills[0].run({}))).toMatchObject({
      code: "invalid_skill",
      message: expect.stringMatching(/SKILL.yaml: .*default export.* must be a function/),
    });
  });

  it("reports a missing folder, and survives a link to itself", async () => {
    const root = folderWith(folder("good"));
    symlinkSync(root, join(root, "loop"));
    const { skills, problems } = await loadSkills([root, join(root, "gone")]);
    expect([names(skills), problems.map(({ message }) => message)]).toEqual([
      ["good"],
      [`${join(root, "gone")}: there is no such folder.`],
    ]);
  });
});

describe("files as people save them", () => {
  const yaml = manifest(
    "tea",
    "version: 1.10\ninstruction: |\n  Thé à l’orange\n  绿茶\ntags: [2024, no]\nexamples:\nparameters:\n  v: {type: string, enum: [1.10, 2], default: 1.10}\n  w: {type: [string, null]}\n",
  );
  it.each([
    ["as UTF-8", "SKILL.yaml", (text) => text],
    ["with a byte-order mark and CRLF", "SKILL.yaml", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["as UTF-16", "SKILL.yaml", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["under another spelling", "skill.yml", (text) => text],
  ])("reads them %s", async (_, file, save) => {
    const { skills, problems } = await load({
      [`茶 x/${file}`]: save(yaml),
      "茶 x/Prompt.md": save("泡\n{{ v }}"),
      "茶 x/package.json": save('{"version":"1.10.0"}'),
    });
    expect(problems).toEqual([]);
    expect(skills[0]).toMatchObject({ version: "1.10.0", instruction: "Thé à l’orange\n绿茶\n", tags: ["2024", "no"] });
    expect(skills[0].inputs.properties).toEqual({
      v: { type: "string", enum: ["1.10", "2"], default: "1.10" },
      w: { type: ["string", "null"] },
    });
  });

  it("keeps any two-part version as typed", async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(30), fc.nat(200), async (major, minor) => {
        expect((await load(folder("a", `version: ${major}.${minor}0`.replace(/\.00$/, ".0")))).skills[0].version).toBe(
          `${major}.${minor}0`.replace(/\.00$/, ".0"),
        );
      }),
      { numRuns: 20 },
    );
  });
});

it("loads a skills.yaml list with a map of executors", async () => {
  const list = `skills:
  - {name: one, version: 2.10, description: One.}
  - {name: flow, description: Flow., steps: [{skill: one}]}
  - {name: idle, description: Idle.}
  - {name: Bad, description: Bad.}
`;
  const { skills, problems } = await loadSkills(join(folderWith({ "skills.yaml": list }), "skills.yaml"), {
    one: () => 1,
    idel: () => 2,
  });
  expect([skills[0].version, (await createRuntime({ skills }).run("flow")).output]).toEqual(["2.10", 1]);
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/skills.yaml:4: skills\[2\] cannot run/),
    expect.stringMatching(/skills.yaml:5: skills\[3\].name is "Bad"/),
    expect.stringContaining("no skill for the executor idel. Did you mean idle?"),
  ]);
});

describe("watchSkills", () => {
  async function watching() {
    const root = folderWith({
      "package.json": '{"type": "module"}',
      ...folder("greet", "version: 1.0.0", 'import { word } from "./word.js"; export default () => word;'),
      "greet/word.js": 'export const word = "old";',
      "flow/SKILL.yaml": manifest("flow", "dependencies: [greet@^1.0.0]\nsteps: [{skill: greet}]"),
    });
    const [runtime, reloads] = [createRuntime({ skills: [] }), []];
    onTestFinished((await watchSkills(root, runtime, (reload) => reloads.push(reload))).close);
    async function edit(change, until) {
      reloads.length = 0;
      if (typeof change === "function") change(root);
      else writeFiles(root, change);
      return vi.waitUntil(() => reloads.find(until), { timeout: 10_000 });
    }
    return { runtime, edit, output: async (name) => (await runtime.run(name)).output };
  }

  it("follows a file that an executor imports from outside its folder", async () => {
    const { edit, output } = await watching();
    const files = folder("rate", "", 'import rates from "../rates.json"; export default () => rates.euro;');
    await edit({ "rates.json": '{"euro": 1}', ...files }, ({ loaded }) => loaded.includes("rate"));
    await edit({ "rates.json": '{"euro": 2}' }, ({ loaded }) => loaded.includes("rate"));
    expect(await output("rate")).toBe(2);
  });

  it("takes an edited helper, a new folder and a removed one", async () => {
    const { runtime, edit, output } = await watching();
    expect(await output("flow")).toBe("old");
    await edit({ "greet/word.js": 'export const word = "new";' }, ({ loaded }) => loaded.includes("greet"));
    expect(await output("flow")).toBe("new");
    await edit(folder("extra"), ({ loaded }) => loaded.includes("extra"));
    expect(await output("extra")).toBe("extra");
    await edit(
      (root) => rmSync(join(root, "extra"), { recursive: true }),
      ({ removed }) => removed.includes("extra"),
    );
    expect(runtime.list()).toHaveLength(2);
  });

  it.each([
    ["YAML", { "greet/SKILL.yaml": "name: [" }],
    ["code", { "greet/execute.js": "export default (" }],
    ["fit with a dependent", folder("greet", "version: 2.0.0")],
  ])("keeps the old version serving through broken %s, though it was never called", async (_, files) => {
    const { edit, output } = await watching();
    await edit(files, ({ problems }) => problems.length > 0);
    expect(await output("flow")).toBe("old");
    await edit(folder("greet", "version: 1.1.0"), ({ loaded }) => loaded.includes("greet"));
    expect(await output("flow")).toBe("greet");
  });
});
