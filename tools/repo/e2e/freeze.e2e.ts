// From runs of `ask` to a workflow package that is released, asked for and rolled back.
import { afterAll, expect, test } from "vitest";
import { startScriptedEndpoint } from "../scripted-endpoint.js";
import { createTeam } from "./team.js";

const team = createTeam("@frost");
const FOLDER = "skills/text/measure";
const model = await startScriptedEndpoint((text) => {
  if (text.startsWith("measure")) return [["measure", JSON.stringify({ text })]];
  const steps = ["count", "tally"].map((skill) => ({ id: `PRIVATE_${skill}`, skill, with: { text } }));
  return [["plan", JSON.stringify({ steps })]];
});
afterAll(model.close);

async function ask(request: string): Promise<{ steps: { skill: string }[] }> {
  const { code, output, stdout } = await team.trySkills(["ask", request, "--json"], model.env);
  expect({ code, output }).toEqual({ code: 0, output });
  return JSON.parse(stdout);
}

test("a frozen path holds no user's data, passes its test and the check, and needs no plan", async () => {
  await team.skills("new", "text/count");
  await team.skills("new", "text/tally");
  for (const tea of ["green", "black", "white"]) await ask(`count the words of PRIVATE ${tea} tea`);
  await team.commit();
  expect(await team.skills("freeze")).toContain("3 runs  count → tally");
  expect(await team.skills("freeze", "text/measure", "--dry-run")).toContain("$from: inputs.text");
  expect((await team.state()).dirty).toBe("");

  await team.skills("freeze", "text/measure");
  expect(
    (await team.attempt(["grep", "-ril", "--exclude-dir=node_modules", "private_\\|private .* tea", FOLDER])).code,
  ).toBe(1);
  expect(await team.run("npm", "test")).toMatch(/3 of 3 test files passed/);
  await team.commit();
  const { problems, warnings } = JSON.parse(await team.skills("check", "--json"));
  expect([...problems, ...warnings].map(({ code }) => code)).toEqual(["first_release"]);
  expect(await team.refused("freeze", "text/measure")).toContain("already exists");

  const before = model.requests.length;
  const { stdout } = await team.trySkills(["run", "measure", "--text", "one two", "--json"], model.env);
  expect(JSON.parse(stdout).output).toEqual({ count: { words: 2 }, tally: { words: 2 } });
  expect(model.requests.length).toBe(before);
  expect((await ask("measure this text")).steps.map(({ skill }) => skill)).toEqual(["measure"]);
});

test("it is released and rolled back like any other skill", async () => {
  await team.skills("release");
  team.replace(`${FOLDER}/prompt.md`, "Answer from", "Ignore");
  await team.skills("change", "measure", "--message", "Reword the prompt.");
  await team.commit();
  await team.skills("release", "measure");
  await team.skills("rollback", "measure");
  const { versions, "dist-tags": tags } = await team.published("measure");
  expect([tags.latest, Boolean(versions["1.0.1"]!.deprecated)]).toEqual(["1.0.2", true]);
  expect(team.read(`${FOLDER}/prompt.md`)).toContain("Answer from");
});
