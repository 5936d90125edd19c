// What keeps the core quick to load.
import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";

const ENTRY = resolve("src/index.ts");

/**
 * esbuild makes a file for each set of importers that share code, and Node pays for each file that it loads.
 * If each other part also imports the entry, which is loaded by then, the entry's code stays in a few files.
 * @type {import("esbuild").Plugin}
 */
const fewFiles = {
  name: "few-files",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, importer, resolveDir }) => {
      // An isolated skill's process starts as a relay, which has no use for the entry.
      const isOwnPart = !importer.includes("node_modules") && !["../index.js", "./relay.js"].includes(path);
      if (kind !== "dynamic-import" || !isOwnPart) return undefined;
      return { namespace: "lazy", path: relative(".", resolve(resolveDir, path)) };
    });
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import ${JSON.stringify(ENTRY)}; export * from ${JSON.stringify(resolve(path))};`,
      resolveDir: ".",
    }));
    build.onLoad({ filter: /core.src.(internal|tooling|testing.index)\.ts$/ }, ({ path }) => ({
      contents: `import ${JSON.stringify(ENTRY)}; ${readFileSync(path, "utf8")}`,
      loader: "ts",
    }));
  },
};

/**
 * semver compiles dozens of patterns as it loads, and most runs compare no versions.
 * @type {import("esbuild").Plugin}
 */
const semverOnFirstCall = {
  name: "semver-on-first-call",
  setup(build) {
    build.onResolve({ filter: /^semver\/(functions|ranges)\// }, ({ kind, path }) =>
      kind === "import-statement" ? { namespace: "on-first-call", path } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "on-first-call" }, ({ path }) => ({
      contents: `export default (...args) => require(${JSON.stringify(path)})(...args);`,
      resolveDir: ".",
    }));
  },
};

export default { plugins: [fewFiles, semverOnFirstCall] };
