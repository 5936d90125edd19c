// The process that runs suites. It is apart from its caller because vitest sets the exit code and the environment.
// It picks files through vitest's API, because a filter on the command line matches any path that contains it.
import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import type * as VitestNode from "vitest/node";
import { createOwnerLookup, pathFrom } from "../files/paths.js";

export interface SuitesRequest {
  /** Absent when nothing is to run. */
  members?: { name: string; path: string; chosen: boolean }[];
  /** Globs, from the root, of folders that need not be searched for tests. */
  idle?: string[];
}

export interface TestFile {
  /** Relative to the root. */
  file: string;
  /** Absent for a test outside every member. */
  member?: string;
  passed: boolean;
}

async function runSuites(
  { createVitest }: typeof VitestNode,
  { members, idle = [] }: SuitesRequest,
): Promise<TestFile[]> {
  if (!members) return [];
  const root = process.cwd();
  const ownerOf = createOwnerLookup(members);
  const vitest = await createVitest("test", { root, watch: false, isolate: true });
  // vitest would leave a core free, which is half of a small CI machine.
  vitest.config.maxWorkers ||= availableParallelism();
  for (const { config } of vitest.projects) {
    if (pathFrom(root, config.dir || config.root) === ".") config.exclude = [...config.exclude, ...idle];
  }
  try {
    await vitest.standalone();
    // A test outside every member may use any of them, so it always runs.
    const chosen = (await vitest.globTestSpecifications()).filter(
      ({ moduleId }) => ownerOf(pathFrom(root, moduleId))?.chosen ?? true,
    );
    if (chosen.length === 0) return [];
    const { testModules } = await vitest.runTestSpecifications(
      chosen,
      members.every((member) => member.chosen),
    );
    // A file whose tests are all skipped proves nothing, so it does not count as having run.
    const ran = testModules.filter((module) => module.state() !== "skipped");
    return ran.map((module) => {
      const file = pathFrom(root, module.moduleId);
      return { file, member: ownerOf(file)?.name, passed: module.ok() };
    });
  } finally {
    await vitest.close();
  }
}

Object.assign(process.env, { TEST: "true", VITEST: "true", NODE_ENV: process.env.NODE_ENV ?? "test" });
const children: ChildProcess[] = [];
subscribe("child_process", (message) => children.push(Object(message).process));
process.on("disconnect", () => {
  // The caller has gone. A worker whose test is busy would never notice that.
  for (const child of children) child.kill("SIGKILL");
  process.exit(1);
});
// The argument is the repo's own copy of vitest/node.
const [vitest, [request]] = await Promise.all([import(pathToFileURL(process.argv[2]!).href), once(process, "message")]);
const files = await runSuites(vitest, request);
// A suite may have left a timer or a socket open, so exit as soon as all is written.
process.send!(files, () => process.stderr.write("", () => process.stdout.write("", () => process.exit())));
