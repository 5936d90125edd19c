// Installs and builds what is out of date. It may use nothing but Node and npm.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TOOL_ENV = {
  ...process.env,
  PATH: join(ROOT, "node_modules/.bin") + delimiter + process.env.PATH,
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
};

export function prepare() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`agent-skills needs Node 20.19 or newer, and this is ${process.version}.`);

  const stamp = join(ROOT, "node_modules/.installed-lockfile");
  const lockfile = createHash("sha256")
    .update(readFileSync(join(ROOT, "pnpm-lock.yaml")))
    .digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lockfile) {
    console.error("Installing and building. This happens once.");
    const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    quietly(`npx -y ${packageManager} install --frozen-lockfile`);
    writeFileSync(stamp, lockfile);
  }
  quietly("turbo run build --output-logs=errors-only");
}

/** Shows a command's output only if it fails. @param {string} command */
function quietly(command) {
  const { status, stdout, stderr } = spawnSync(command, { cwd: ROOT, env: TOOL_ENV, shell: true, encoding: "utf8" });
  if (status !== 0) fail(`${stdout}${stderr}\nThis failed: ${command}`);
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}
