// The root's `prepare`. In the temporary clone that npm makes for an install from git, it turns the root into one
// package that holds all the others. Anywhere else it does nothing.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";

// npm sets this only while it prepares a git dependency.
if (process.env._PACOTE_NO_PREPARE_) {
  // The installs below run this script again, and must not inherit --force or the outer project's folders.
  for (const name of Object.keys(process.env)) {
    if (/^(_PACOTE_NO_PREPARE_|npm_config_(force|global|location|include|(local_)?prefix))$/i.test(name))
      delete process.env[name];
  }
  const { prepare, ROOT } = await import("./prepare.js");
  const installed = join(ROOT, "node_modules");
  rmSync(installed, { recursive: true, force: true });
  prepare();
  // A process of its own, so that no file under node_modules is still open afterwards.
  execFileSync(process.execPath, [join(ROOT, "tools/repo/self-contained.js")], { stdio: "inherit" });
  rmSync(installed, { recursive: true });
}
