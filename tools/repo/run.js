// `node run.js TOOL ARGS`: runs one of the workspace's tools on an installed and built checkout.
import { spawnSync } from "node:child_process";
import { prepare, ROOT, TOOL_ENV } from "./prepare.js";

prepare();
const [tool = "", ...args] = process.argv.slice(2);
// On Windows a package's command is a .cmd file, which only a shell can start.
const shell = process.platform === "win32";
process.exitCode = spawnSync(tool, args, { cwd: ROOT, env: TOOL_ENV, stdio: "inherit", shell }).status ?? 1;
