#!/usr/bin/env node
import { Console } from "node:console";
import module from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";

// From Node 22 on. The default is the shared temporary folder, where another user could plant code.
module.enableCompileCache?.(join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "agent-skills", "compiled"));
const { main } = await import("../dist/main.js");

// What a skill logs must not mix with the result.
globalThis.console = new Console(process.stderr);
// A reader such as `head` may stop early.
process.stdout.on("error", (error) => process.exit(error.code === "EPIPE" ? 0 : 1));

const code = await main(process.argv.slice(2));
// A skill that ignored its timeout may have left timers behind, so exit as soon as the output is written.
process.stderr.write("", () => process.stdout.write("", () => process.exit(code)));
