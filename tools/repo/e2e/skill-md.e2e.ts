// A SKILL.md folder, from `import` to a consumer that runs its script; and the SKILL.md that every tarball carries.
import { expect, inject, test } from "vitest";
import { temporaryFolder } from "./folder.js";
import { createTeam } from "./team.js";

const team = createTeam("@prose");
const [source, consumer] = [temporaryFolder(), temporaryFolder({ CI: "" })];
const FOLDER = "skills/text/shout";

test("an imported folder passes its tests and the check, and is released, changed and released again", async () => {
  source.write("SKILL.md", "---\nname: Shout\ndescription: Use for loud text. Do not use otherwise.\n---\nBe loud.");
  source.write("references/style.md", "All capitals.");
  source.write("scripts/shout.js", 'console.log(require("node:process").argv[2].toUpperCase());');
  await team.skills("import", source.path, "text/shout");
  await team.skills("new", "text/count");
  // A package that does not list its SKILL.md ships it all the same.
  team.replace("skills/text/count/package.json", '    "skills",\n', "");
  expect(await team.run("npm", "test")).toMatch(/2 of 2 test files passed/);
  await team.commit();
  expect(JSON.parse(await team.skills("check", "--json")).problems).toEqual([]);
  await team.skills("release");

  team.replace(`${FOLDER}/instructions/references/style.md`, "All", "Only");
  await team.skills("change", "shout", "--message", "Be stricter.");
  await team.commit();
  await team.skills("release", "shout");
  expect(await team.state()).toMatchObject({ dirty: "", tags: expect.arrayContaining(["@prose/shout@1.0.1"]) });
});

test("a consumer gets its files and scripts, and each command in a tarball's SKILL.md works", async () => {
  const registries = ["@skills", "@prose"].map((scope) => `${scope}:registry=${inject("registry").url}\n`);
  consumer.write(".npmrc", registries.join(""));
  consumer.write("package.json", "{}");
  await consumer.run("npm", "install", "@prose/shout", "@prose/count", "@skills/format-with-toc", "@skills/cli");
  const shout = async (...args: string[]) =>
    JSON.parse((await consumer.attempt(["node_modules/.bin/agent-skills", "run", "shout", "--json", ...args])).stdout);
  expect((await shout("--file", "references/style.md")).output).toEqual({ text: "Only capitals." });
  const script = ["--script", "scripts/shout.js", "--args", "tea"];
  expect((await shout(...script)).error.code).toBe("approval_refused");
  expect((await shout(...script, "--yes")).output.stdout).toBe("TEA\n");

  for (const name of ["@prose/count", "@skills/format-with-toc"]) {
    const text = consumer.read(`node_modules/${name}/skills/${name.split("/")[1]}/SKILL.md`);
    const commands = [...text.matchAll(/```sh\n([^]*?)```/g)].map(([, command]) => command!);
    const [cli, library] = await Promise.all(commands.map((command) => consumer.run("sh", "-c", command)));
    expect(JSON.parse(cli!)).toMatchObject({ output: JSON.parse(library!).output, degraded: [] });
  }
});
