// A repo whose packages really build and test.
import { realpathSync } from "node:fs";
import { readWorkspace } from "../src/graph/workspace.js";
import { planTasks } from "../src/tasks/plan.js";
import { runTasks } from "../src/tasks/run-tasks.js";
import { type Files, inCheckout, type SkillRepo, skillRepo } from "./skill-repo.js";

type Ran = Omit<Awaited<ReturnType<typeof planTasks>>, "problems"> & Awaited<ReturnType<typeof runTasks>>;

/** A package that builds by joining its source to what `used` built, so that a stale build shows in its test. */
function library(name: string, used?: string): Files {
  const scripts = { build: `mkdir -p dist && cat ${used ? `../${used}/dist/out` : ""} source > dist/out` };
  return {
    [`libs/${name}/package.json`]: JSON.stringify({
      name,
      version: "1.0.0",
      scripts,
      dependencies: used && { [used]: "^1.0.0" },
    }),
    [`libs/${name}/source`]: name,
    [`libs/${name}/out.test.js`]: `import { appendFileSync, readFileSync } from "node:fs";
      import { expect, it } from "vitest";
      it("is alone, and built from good sources", () => {
        appendFileSync("node_modules/pids", process.pid + " ");
        expect(globalThis.leaked).toBeUndefined();
        globalThis.leaked = true;
        expect(readFileSync(new URL("dist/out", import.meta.url), "utf8")).not.toContain("bad");
      });`,
  };
}

export function project(files: Files, options?: { git: boolean }): SkillRepo {
  const repo = skillRepo(
    {
      ...library("b"),
      ...library("a", "b"),
      ...library("b2"),
      "vitest.config.js": 'export default { test: { pool: "threads", isolate: false, maxWorkers: 1 } };',
      ...files,
    },
    options,
  );
  for (const name of ["vitest", "turbo"]) repo.link(name, realpathSync(inCheckout(`node_modules/${name}`)));
  return repo;
}

export async function runSince({ root }: SkillRepo, since = "HEAD"): Promise<Ran> {
  const workspace = await readWorkspace(root);
  const plan = await planTasks(workspace, { since, test: true });
  return { ...plan, ...(await runTasks(workspace, plan)) };
}

export const TURBO = {
  "package.json": JSON.stringify({
    name: "team",
    type: "module",
    workspaces: ["libs/*"],
    packageManager: "npm@10.0.0",
  }),
  "turbo.json": JSON.stringify({ tasks: { build: { dependsOn: ["^build"], outputs: ["dist/**"] } } }),
};
