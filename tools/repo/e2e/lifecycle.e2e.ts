// A skill's life, from `init` to a rollback, as a team and its consumers see it.
import { gunzipSync } from "node:zlib";
import { expect, inject, test } from "vitest";
import { createConsumer, MANAGERS } from "./consumer.js";
import { addInput, createTeam } from "./team.js";

const team = createTeam("@acme");
const COUNT = "skills/text/count";
/** The bad release splits words at hyphens, which its own tests do not notice. */
const INPUT = { text: "a well-known tea" };
const [GOOD, BAD] = [{ words: 3 }, { words: 4 }];

const managers = Object.keys(MANAGERS) as (keyof typeof MANAGERS)[];
const early = [createConsumer("npm", "@acme/late", "^1.0.0"), createConsumer("pnpm 12", "@acme/late", "^1.0.0")];
const hit = managers.flatMap((manager) => [
  createConsumer(manager, "@acme/count", "^1.1.0"),
  createConsumer(manager, "@acme/report", "^1.0.0"),
]);
const fresh = managers.map((manager) => createConsumer(manager, "@acme/count", "^1.0.0"));

test("every kind of new skill passes its tests and the check at once", async () => {
  await team.skills("new", "text/count");
  await team.skills("new", "text/title", "--kind", "prompt");
  await team.skills("new", "text/report", "--step", "count");
  const { code, output } = await team.attempt(["npm", "test"], { NO_COLOR: "1" });
  expect({ code, output }).toEqual({ code: 0, output: expect.stringContaining("21 passed") });
  await team.commit();
  const { problems, warnings } = JSON.parse(await team.skills("check", "--json"));
  expect([...problems, ...warnings].map(({ code }) => code)).toEqual(["first_release"]);
});

test("nothing changes without a login, a clean tree or a released dependency", async () => {
  const before = await team.state();
  const refusal = async (args: string[], env = {}): Promise<string> =>
    JSON.parse((await team.trySkills(["release", "--json", ...args], env)).stdout).error?.code;
  expect(await refusal([], { AGENT_SKILLS_REGISTRY_TOKEN: "" })).toBe("not_logged_in");
  expect(await refusal([], { AGENT_SKILLS_REGISTRY_TOKEN: "not-the-token" })).toBe("not_logged_in");
  expect(await refusal(["report"])).toBe("unreleased_dependency");
  team.write("notes.txt", "mine");
  expect(await refusal([])).toBe("dirty_tree");
  await team.run("git", "clean", "--force");
  expect(await team.skills("release", "--dry-run")).toContain("@acme/report@1.0.0");
  expect(await team.state()).toEqual(before);
  expect((await team.published("count")).versions).toBeUndefined();
});

test("release publishes all, with plain ranges and no token, and a second run changes nothing", async () => {
  const { releases } = JSON.parse(await team.skills("release", "--json"));
  expect(releases.map(({ name }: { name: string }) => name)).toEqual(["@acme/count", "@acme/report", "@acme/title"]);
  const after = await team.state();
  expect(after.tags).toEqual(["@acme/count@1.0.0", "@acme/report@1.0.0", "@acme/title@1.0.0"]);

  const report = (await team.published("report")).versions["1.0.0"]!;
  expect(report).toMatchObject({ gitHead: after.head, dependencies: { "@acme/count": "^1.0.0" } });
  const tarball = gunzipSync(await (await fetch(report.dist.tarball)).arrayBuffer()).toString();
  expect(tarball).toContain('"@acme/count": "^1.0.0"');
  expect(tarball).not.toMatch(/"(workspace|catalog):/);
  expect(tarball).not.toContain(inject("registry").token);

  expect(await team.skills("release")).toContain("nothing to release");
  expect(await team.state()).toEqual(after);
});

test("a skill is added, released and called by npm and pnpm consumers", async () => {
  await team.skills("new", "text/late");
  await team.commit();
  await team.skills("release", "late");
  for (const consumer of early) {
    await consumer.install();
    expect(await consumer.call(INPUT)).toEqual(GOOD);
  }
});

test("a breaking change that is marked as a patch is refused", async () => {
  team.replace(`${COUNT}/SKILL.yaml`, "      type: string\n", "      type: string\n      maxLength: 50\n");
  team.changeset("small", { count: "patch" });
  await team.commit();
  const before = await team.state();
  const { code, output } = await team.trySkills(["release", "count"]);
  expect(code).toBe(1);
  expect(output).toMatch(/claims patch.*inputs\.text.*@acme\/report/);
  expect(await team.state()).toEqual(before);
  await team.run("git", "reset", "--hard", "HEAD~");
});

test("one skill is released while another's changesets stay pending", async () => {
  addInput(team, COUNT, "language");
  team.replace(`${COUNT}/execute.ts`, "/\\S+/g", "/\\w+/g");
  team.write(`${COUNT}/extra.txt`, "Only the bad version has this.\n");
  await team.skills("change", "count", "--message", "Add a language.");
  team.write("skills/text/title/prompt.md", "Give a title to {{ text }}\n");
  team.changeset("shared", { count: "patch", title: "patch" });
  team.changeset("other", { title: "minor" });
  await team.commit();
  const [before, other] = [await team.state(), team.read(".changeset/other.md")];

  await team.skills("release", "count");
  const after = await team.state();
  expect(after.tags.filter((tag) => !before.tags.includes(tag))).toEqual(["@acme/count@1.1.0"]);
  expect(after.dirty).toBe("");
  expect(team.read(`${COUNT}/SKILL.yaml`)).toMatch(/version: 1\.1\.0\n.*\n# A model/);
  expect(team.read(`${COUNT}/CHANGELOG.md`)).toMatch(
    /## 1\.1\.0.*Add a language\..*workflow report.*The change shared.*## 1\.0\.0/s,
  );
  expect(team.read(".changeset/other.md")).toBe(other);
  expect(team.read(".changeset/shared.md")).toBe('---\n"@acme/title": patch\n---\n\nThe change shared.\n');
  expect(Object.keys((await team.published("title")).versions)).toEqual(["1.0.0"]);
});

test("consumers get the bad behaviour, directly and through a dependent", async () => {
  for (const consumer of hit) {
    await consumer.install();
    expect(await consumer.call(INPUT)).toEqual(BAD);
  }
});

test("a rollback brings back the good behaviour for all of them", async () => {
  const before = await team.state();
  expect(await team.skills("rollback", "count", "--dry-run")).toMatch(/contract loses:\n {2}inputs\.language/);
  expect(await team.state()).toEqual(before);

  const advice = await team.skills("rollback", "count");
  expect(advice).toContain('disabled: ["count@1.1.0"]');
  const { versions, "dist-tags": tags } = await team.published("count");
  expect(tags.latest).toBe("1.1.1");
  expect(Object.keys(versions).filter((version) => versions[version]!.deprecated)).toEqual(["1.1.0"]);
  for (const consumer of hit) {
    await consumer.follow(advice);
    expect(await consumer.call(INPUT)).toEqual(GOOD);
  }
  for (const consumer of fresh) {
    await consumer.install();
    expect(await consumer.call(INPUT)).toEqual(GOOD);
  }
});

test("the restored source is the next baseline", async () => {
  const changed = await team.run(
    "git",
    "diff",
    "--name-only",
    "--relative=" + COUNT,
    "@acme/count@1.0.0",
    "@acme/count@1.1.1",
  );
  expect(changed.split("\n")).toEqual(["CHANGELOG.md", "SKILL.yaml", "package.json"]);
  expect(team.read(`${COUNT}/CHANGELOG.md`)).toMatch(/## 1\.1\.1.*Withdrew 1\.1\.0 and restored 1\.0\.0.*## 1\.1\.0/s);
  expect(JSON.parse(await team.skills("check", "--json")).problems).toEqual([]);
});
