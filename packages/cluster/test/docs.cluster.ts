import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, inject, test } from "vitest";

test("the example in docs/reference/production.md runs, and lets its process end", async () => {
  const page = readFileSync(new URL("../../../docs/reference/production.md", import.meta.url), "utf8");
  const code = /^```js\n([^]*?)^```/m.exec(page)![1]!;
  const env = { AGENT_SKILLS_REDIS_URL: inject("servers").redis };
  const options = { cwd: new URL("..", import.meta.url), env, timeout: 60_000 };
  const printed = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", code], options);
  expect(printed).toEqual({ stdout: `${/→ (.*)/.exec(code)![1]}\n`, stderr: "" });
});
