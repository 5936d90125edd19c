// Follows docs/tutorial.md in one shell, with a registry started as the page starts it. Only the port differs.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { type Example, shownIn, TUTORIAL } from "../docs/pages.js";
import { ROOT } from "../prepare.js";
import { temporaryFolder } from "./folder.js";

const BREAK = "=== next example ===";

const folder = temporaryFolder({
  GIT_AUTHOR_NAME: "Test",
  GIT_AUTHOR_EMAIL: "test@example.org",
  GIT_COMMITTER_NAME: "Test",
  GIT_COMMITTER_EMAIL: "test@example.org",
  // A newcomer has none of this repository's programs.
  PATH: process.env.PATH!.replaceAll(/[^:]*node_modules\/\.bin:/g, ""),
  NO_COLOR: "1",
});

/** The two commands that `npm run registry` prints. */
async function startRegistry(): Promise<string[]> {
  const args = [join(ROOT, "tools/repo/registry.js"), "--port", "0"];
  const registry = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "ignore"] });
  onTestFinished(() => void registry.kill());
  const commands: string[] = [];
  for await (const line of createInterface(registry.stdout)) {
    if (line.startsWith("  ") && commands.push(line.trim()) === 2) return commands;
  }
  throw new Error("The registry stopped. Run npm run registry to see why.");
}

function scriptOf({ file, code }: Example): string {
  // `sh -e` would go on after a failure to the left of &&.
  return file ? `cat > ${file} <<'END_OF_FILE'\n${code}END_OF_FILE\n` : code.replaceAll(" && ", "\n");
}

test("the tutorial's commands work, and print what it shows", { timeout: 20 * 60_000 }, async () => {
  const [exportToken, init] = await startRegistry();
  expect(TUTORIAL.text).toContain(init!.replace(ROOT, "…/").replace(/:\d+\/$/, ":4873/"));

  const steps = TUTORIAL.examples.map(scriptOf).join(`echo "${BREAK}"\n`);
  const printed = (await folder.run("sh", "-ec", `exec 2>&1\n${exportToken}\n${init}\n${steps}`)).split(BREAK);
  for (const [at, { code }] of TUTORIAL.examples.entries()) {
    for (const shown of shownIn(code)) expect(printed[at]).toContain(shown);
  }
  const [, workflow] = /```yaml\n([^]*?)```/.exec(TUTORIAL.text)!;
  expect(folder.read("my-skills/skills/text/brief/SKILL.yaml")).toContain(workflow);
});
