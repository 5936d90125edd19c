import { existsSync, realpathSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import type { Recording } from "@skills/insights";

const LAUNCHERS = ["node_modules/@skills/cli/bin/agent-skills.js", "node_modules/.bin/agent-skills"];

interface TestSetting {
  flags: string[];
  env: Record<string, string>;
  /** The skills whose code it tests. */
  ran: string[];
}

/**
 * A test that hands the recording to this command, which finds the skills just as `run` and `ask` do. So it needs
 * nothing installed but vitest. All that came from the run is written as JSON, never as code.
 */
export function testSource(file: string, recording: Recording, { flags, env, ran }: TestSetting): string {
  const path = (from: string, to: string): string => JSON.stringify(relative(from, to).replaceAll(sep, "/") || ".");
  const running = realpathSync(process.argv[1]!);
  // These paths outlast an upgrade.
  const command = LAUNCHERS.find((each) => existsSync(each) && realpathSync(each).endsWith(".js")) ?? running;
  const title = `${recording.name} does what it did on ${new Date(recording.at).toISOString().slice(0, 10)}`;
  // In a literal, this one name would set the prototype.
  const data = JSON.stringify(recording, null, 2).replace(/^( *)"__proto__":/gm, '$1["__proto__"]:');
  return `// Written by \`agent-skills trace save\`. It runs today's code against the model and tool replies below,
// with no network and no real tool.
import { spawnSync } from "node:child_process";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

const PROJECT = resolve(dirname(fileURLToPath(import.meta.url)), ${path(dirname(file), ".")});
const COMMAND = [${path(".", command)}, "trace", "replay", "-"];
// To let a field vary, add "--ignore=FIELD". "--ignore=prompt" allows any change to what the model is asked.
const FLAGS = ${JSON.stringify(["--json", ...flags]).replaceAll('","', '", "')};
const ENV = ${JSON.stringify(env, null, 2)};

it(${JSON.stringify(title)}, { timeout: 120_000 }, () => {
  const { stdout, stderr } = spawnSync(process.execPath, [...COMMAND, ...FLAGS], {
    cwd: PROJECT,
    env: { ...process.env, ...ENV },
    input: JSON.stringify(recording()),
    encoding: "utf8",
    maxBuffer: Infinity,
    timeout: 120_000,
  });
  // The result comes last, after anything that a skill printed.
  const start = stdout.lastIndexOf("\\n{\\n") + 1;
  const { error, divergences, ran } = JSON.parse(stdout.slice(start) || JSON.stringify({ error: stderr }));
  expect(error).toBeUndefined();
  expect(divergences, stderr).toEqual([]);
  // A skill that only gave its recorded result would no longer be tested.
  expect(ran).toEqual(expect.arrayContaining(${JSON.stringify(ran)}));
});

function recording() {
  return ${data.replaceAll("\n", "\n  ")};
}
`;
}
