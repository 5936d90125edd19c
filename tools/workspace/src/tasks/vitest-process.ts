// The process that runs suites. It is apart from its caller because vitest sets the exit code and the environment.
// It picks files through vitest's API, because a filter on the command line matches any path that contains it.
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import type * as VitestNode from "vitest/node";
import { pathFrom } from "../graph/member.js";
import { createOwnerLookup } from "../graph/queries.js";

export interface SuitesRequest {
  /** The repo's own copy of vitest/node. */
  vitest: string;
  members: { name: string; path: string; chosen: boolean }[];
}

export interface TestFile {
  /** Relative to the root. */
  file: string;
  /** Absent for a test outside every member. */
  member?: string;
  passed: boolean;
}

async function runSuites({ vitest: entry, members }: SuitesRequest): Promise<TestFile[]> {
  const { createVitest }: typeof VitestNode = await import(pathToFileURL(entry).href);
  const root = process.cwd();
  const ownerOf = createOwnerLookup(members);
  const vitest = await createVitest("test", { root, watch: false, isolate: true });
  // vitest would leave a core free, which is half of a small CI machine.
  vitest.config.maxWorkers ||= availableParallelism();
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
    return testModules.map((module) => {
      const file = pathFrom(root, module.moduleId);
      return { file, member: ownerOf(file)?.name, passed: module.ok() };
    });
  } finally {
    await vitest.close();
  }
}

process.once("message", async (request: SuitesRequest) => {
  Object.assign(process.env, { TEST: "true", VITEST: "true", NODE_ENV: process.env.NODE_ENV ?? "test" });
  const files = await runSuites(request);
  // A suite may have left a timer or a socket open, so exit as soon as all is written.
  process.send!(files, () => process.stderr.write("", () => process.stdout.write("", () => process.exit())));
});
