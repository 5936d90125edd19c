import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { failure, folderWith } from "../../../test-support/index.js";
import { loadSkills } from "../load-skills.js";
import { instructionsOf } from "./instructions.js";

const UNITS = "---\nname: units\ndescription: Converts units 换算\n---\nBody\n";

async function load(files: Record<string, string | Buffer>) {
  const root = folderWith(files);
  return { root, ...(await loadSkills(root)) };
}

it("loads SKILL.md folders beside SKILL.yaml ones, nested ones too, but no samples", async () => {
  const { skills, problems } = await load({
    "a/SKILL.yaml": "name: a\ndescription: A.",
    "a/prompt.md": "Hi",
    "a/SKILL.md": UNITS,
    "set/skill.md": "---\nname: unit-set\ndescription: All\nversion: 2.10\nauthor: Ann\n---\n",
    "set/units/SKILL.md": UNITS,
    "set/notes/prompt.md": "A reference, and no skill.",
    "set/assets/sample/SKILL.md": "{{ front matter }}",
  });
  expect(problems).toEqual([]);
  expect(skills.map(({ name, version }) => `${name}@${version}`)).toEqual(["a@0.0.0", "unit_set@2.10", "units@0.0.0"]);
});

it.each([
  ["a byte-order mark", `\ufeff${UNITS}`],
  ["CRLF", UNITS.replaceAll("\n", "\r\n")],
  ["UTF-16", Buffer.from(`\ufeff${UNITS}`, "utf16le")],
  ["capital letters", UNITS.replace("name", "Name").replace("desc", "Desc")],
])("reads a file with %s as a clean one", async (_, text) => {
  const [skill] = (await load({ "other/SKILL.md": text })).skills;
  expect(skill).toMatchObject({ name: "units", description: "Converts units 换算" });
  expect((await skill!.run({})).output).toEqual({ instructions: "Body" });
});

it.each([
  ["# Units", "it has no front matter"],
  ["---\nname: units\n", "never ends"],
  ["---\nname: units\ndescription:\n---\n", "it has no description"],
  [Buffer.from("2d2d2d0ac4e3bac3", "hex"), "it is not UTF-8"],
  [UNITS + "x".repeat(1_000_000), "over the limit"],
])("says why a file did not load, and loads the rest (%#)", async (text, reason) => {
  const { root, skills, problems } = await load({ "units/SKILL.md": text, "b/SKILL.md": "---\ndescription: B\n---" });
  expect(skills.map(({ name }) => name)).toEqual(["b"]);
  expect(problems).toMatchObject([
    { skill: "units", file: join(root, "units/SKILL.md"), message: expect.stringContaining(reason) },
  ]);
});

it("loads a file whose version is no version, and warns", async () => {
  const [skill] = (await load({ "SKILL.md": UNITS.replace("name", "version: latest\nname") })).skills;
  expect(instructionsOf(skill!)!.warnings).toMatchObject([{ message: expect.stringContaining("latest") }]);
});

it("reads a long file page by page, however its path is written", async () => {
  const long = `a${"😀".repeat(30_000)}`;
  const [skill] = (await load({ "SKILL.md": UNITS, "references/Long.md": long, "logo.png": "\0" })).skills;
  let text = "";
  for (let offset: number | undefined = 0; offset !== undefined;) {
    const page = Object((await skill!.run({ file: "{baseDir}/references\\long.md", offset })).output);
    [text, offset] = [text + Buffer.from(page.text).toString(), page.next_offset];
  }
  expect(text).toBe(long);
  expect((await failure(skill!.run({ file: "logo.png" }))).message).toContain("binary");
});

it.skipIf(process.platform === "win32")("reads nothing outside its folder, and nothing hidden", async () => {
  const root = folderWith({
    "s/SKILL.md": UNITS,
    "s/.env": "key",
    "s/a.md": "A",
    "s/b.md": "B",
    "s-secret/key": "key",
  });
  const links = { out: "../s-secret/key", dir: "../s-secret", env: ".env", gone: "nowhere", "alias.md": "a.md" };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, "s", name));
  const { skills, problems } = await loadSkills(join(root, "s/SKILL.md"));
  const skill = skills[0]!;
  expect(problems).toEqual([]);
  expect((await skill.run({})).output).toMatchObject({ files: ["a.md", "alias.md", "b.md"] });
  expect((await skill.run({ file: "alias.md" })).output).toEqual({ text: "A" });

  rmSync(join(root, "s/b.md"));
  symlinkSync("../s-secret/key", join(root, "s/b.md"));
  for (const file of ["../s-secret/key", join(root, "s-secret/key"), "out", "dir/key", "env", ".env", "b.md"])
    expect((await failure(skill.run({ file }))).code).toBe("not_found");
});
