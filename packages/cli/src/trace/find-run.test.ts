import { join } from "node:path";
import { createRuntime, createTraceFiles, defineSkill } from "@skills/core";
import { expect, it } from "vitest";
import { agentSkills, folderWith } from "../../test-support/index.js";

it("tells a caller with no runs from one whose runs do not match", async () => {
  const root = folderWith({});
  const skills = [defineSkill({ name: "brew", description: "Brews.", execute: () => 1 })];
  const runtime = createRuntime({ skills, stores: { traces: createTraceFiles(join(root, ".agent-skills/traces")) } });
  await runtime.run("brew", {}, { caller: "ann" });
  await runtime.flush();
  const said = async (...args) => Object.values(await agentSkills(root, ["trace", ...args])).join(" ");

  for (const form of [[], ["list"], ["health"]])
    expect(await said(...form, "--caller", "NOBODY")).toContain('The caller "NOBODY" has no runs.');
  expect(await said("--caller", "ann", "--status", "failed")).toContain("No run matches.");
});
