import fc from "fast-check";
import { expect, it } from "vitest";
import { failure, skill } from "../../test-support/index.js";
import { createSkill, createRuntime, defineSkill } from "../index.js";

it.each([
  ["duplicate_skill", () => [skill("a"), skill("a")], "the name a is taken by"],
  [
    "missing_dependency",
    () => [skill("a", { dependencies: ["db", "serper_api"] })],
    "a needs db and serper_api, which are missing",
  ],
  [
    "version_mismatch",
    () => [skill("a", { dependencies: ["b@^2.0.0"] }), skill("b", { version: "1.10" })],
    "needs b@^2.0.0, but defineSkill(b) is 1.10",
  ],
  [
    "dependency_cycle",
    () => [
      skill("a", { dependencies: ["b"] }),
      skill("b", { dependencies: ["c"] }),
      skill("c", { dependencies: ["a"] }),
    ],
    "a → b → c → a",
  ],
])("refuses with %s", (code, skills, message) => {
  expect(() => createRuntime({ skills: skills() })).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
});

it("refuses an executor that is no function, a missing source and a thing that is no skill", () => {
  expect(() => defineSkill({ name: "a", description: "A.", execute: "run" })).toThrow(/"run", but must be a function/);
  expect(() => skill("a", { fallback: [{ source: "mirror" }] })).toThrow(/sources.mirror is undefined/);
  expect(() => createRuntime({ skills: [{ name: "a" }] })).toThrow(/skills\[0\] is an object/);
});

it("serves the rest when told of problems, and says why a refused skill cannot run", async () => {
  const problems = [];
  const skills = [skill("top", { dependencies: ["broken"] }), skill("broken", { dependencies: ["db"] }), skill("fine")];
  const runtime = createRuntime({ skills, onProblem: (problem) => problems.push(problem.skill) });
  expect(problems.sort()).toEqual(["broken", "top"]);
  expect((await runtime.run("fine")).output).toBe("fine");
  expect(await failure(runtime.run("broken"))).toMatchObject({ code: "missing_dependency" });
});

it("gives the nearest names for an unknown one", async () => {
  const runtime = createRuntime({ skills: [skill("web_search"), skill("send_email")] });
  expect(await failure(runtime.run("webSerch"))).toMatchObject({
    code: "not_found",
    message: expect.stringContaining("Did you mean web_search?"),
    details: { nearest: ["web_search"] },
  });
});

it("lets a package call the copy that it resolved, whatever is registered under that name", async () => {
  const copy = (version) => skill("moon", { version, execute: () => version });
  const { run: _, ...manifest } = skill("tides", { steps: [{ skill: "moon" }] });
  const tides = createSkill({ manifest, source: "tides", resolved: { moon: copy("1.0.0") } });
  const runtime = createRuntime({ skills: [tides, copy("2.0.0")] });
  expect([(await runtime.run("tides")).output, (await runtime.run("moon")).output]).toEqual(["1.0.0", "2.0.0"]);
});

it("registers exactly the skills from which no cycle or missing name can be reached", () => {
  const names = [..."abcdef"];
  fc.assert(
    fc.property(fc.tuple(...names.map(() => fc.subarray([...names, "gone"], { maxLength: 2 }))), (edges) => {
      const sound = (name, trail = []) =>
        names.includes(name) &&
        !trail.includes(name) &&
        edges[names.indexOf(name)].every((next) => sound(next, [...trail, name]));
      const refused = [];
      const runtime = createRuntime({
        skills: names.map((name, at) => skill(name, { dependencies: edges[at] })),
        onProblem: (problem) => refused.push(problem.skill),
      });
      expect(runtime.list().map((listing) => listing.skill.name)).toEqual(names.filter((name) => sound(name)));
      expect(refused.sort()).toEqual(names.filter((name) => !sound(name)));
    }),
  );
});
