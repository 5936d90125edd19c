// Rewrites a built, throwaway clone as one package. Every published package is installed under dist/node_modules,
// where the user's npm leaves it alone, and `agent-skills/NAME` re-exports `@skills/NAME`.
import { execSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { build } from "esbuild";
import { NO_REGISTRY, packInto } from "./pack.js";
import { ROOT } from "./prepare.js";

const DIST = join(ROOT, "dist");
const root = readPackageJson(ROOT);

const names = await installPackages();
const exports = Object.fromEntries((await Promise.all(names.map(reExport))).flat());
write(
  root.bin["agent-skills"],
  `#!/usr/bin/env node
import { fileURLToPath } from "node:url";

process.env.AGENT_SKILLS_BUNDLED = fileURLToPath(new URL("../../../dist", import.meta.url));
await import("../../../dist/node_modules/@skills/cli/bin/agent-skills.js");
`,
);
const { name, version, description, license, type, bin, engines } = root;
const manifest = { name, version, description, license, type, bin, engines, files: ["dist", "docs"] };
const entries = { ".": exports["./core"], ...exports, "./package.json": "./package.json" };
write("package.json", JSON.stringify({ ...manifest, exports: entries }, null, 2));

/** Leaves dist/package.json, in which the command line looks for skills. */
async function installPackages() {
  const tarballs = await packInto(join(ROOT, "tarballs"));
  const dependencies = Object.fromEntries(tarballs.map((tarball) => [tarball.name, `file:${tarball.filename}`]));
  write("dist/package.json", JSON.stringify({ private: true, type: "module", dependencies }));
  write("dist/.npmrc", NO_REGISTRY);
  execSync("npm install --ignore-scripts --no-bin-links --no-package-lock --no-audit --no-fund", {
    cwd: DIST,
    stdio: "inherit",
  });
  for (const each of Object.keys(dependencies)) dependencies[each] = readPackageJson(folderOf(each)).version;
  write("dist/package.json", JSON.stringify({ private: true, type: "module", dependencies }, null, 2));
  // Packing would obey the ignore files that other packages ship. npm's own record names the registry.
  for (const path of readdirSync(DIST, { recursive: true, encoding: "utf8" })) {
    if ([".npmignore", ".gitignore", ".package-lock.json"].includes(basename(path))) rmSync(join(DIST, path));
  }
  return Object.keys(dependencies);
}

/** Writes a module for each typed entry of a package, and returns their lines for `exports`. @param {string} from */
async function reExport(from) {
  const lines = [];
  for (const [subpath, target] of Object.entries(readPackageJson(folderOf(from)).exports)) {
    if (!target.types) continue;
    const specifier = from + subpath.slice(1);
    const path = specifier.slice("@skills/".length);
    const hasDefault = (await exportsOf(join(folderOf(from), target.default))).includes("default");
    const source = `export * from "${specifier}";\n${hasDefault ? `export { default } from "${specifier}";\n` : ""}`;
    const files = { types: `./dist/${path}.d.ts`, default: `./dist/${path}.js` };
    for (const file of Object.values(files)) write(file, source);
    lines.push([`./${path}`, files]);
  }
  return lines;
}

/** Without running it, since an entry may need a peer that is not installed. @param {string} file */
async function exportsOf(file) {
  const { metafile } = await build({ entryPoints: [file], format: "esm", metafile: true, write: false });
  return Object.values(metafile.outputs).flatMap((output) => output.exports);
}

/** @param {string} installed */
function folderOf(installed) {
  return join(DIST, "node_modules", installed);
}

/** @param {string} folder */
function readPackageJson(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** @param {string} path @param {string} text */
function write(path, text) {
  mkdirSync(dirname(join(ROOT, path)), { recursive: true });
  writeFileSync(join(ROOT, path), text);
}
