// Builds the package in the working folder: one bundle for each of its `exports`, and its declarations.
// `dependencies` stay imports. A devDependency that the source imports is inlined, which starts faster and installs less.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { lightBuiltins } from "./light-builtins.js";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const entryPoints = Object.values(manifest.exports)
  .filter((target) => target.default)
  .map((target) => target.default.replace(/^\.\/dist\/(.*)\.js$/, "src/$1.ts"));
/** A package may add options of its own. @type {Pick<import("esbuild").BuildOptions, "plugins" | "inject">} */
const own = existsSync("bundle.config.js") ? (await import(pathToFileURL("bundle.config.js").href)).default : {};

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints,
  outdir: "dist",
  outbase: "src",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  metafile: true,
  external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
  // Inlined CommonJS requires Node's own modules. Unlike createRequire, this survives being bundled again in any format.
  banner: { js: "const require = process.getBuiltinModule;" },
  ...own,
  plugins: [...(own.plugins ?? []), lightBuiltins],
});
writeLicences(Object.keys(metafile.inputs));
process.exitCode = spawnSync("tsc", { stdio: "inherit", shell: true }).status ?? 1;

/** @param {string[]} inputs */
function writeLicences(inputs) {
  const folders = new Set(inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `# ${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : ""}`;
  });
  if (notices.length > 0) writeFileSync("dist/THIRD-PARTY-LICENSES.md", notices.join("\n"));
}
