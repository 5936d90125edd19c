// What keeps the core quick to load.
import { fewFiles } from "../../tools/repo/few-files.js";

/** An isolated skill's process starts as a relay, which has no use for the main entry. @param {string} part */
const loadedBefore = (part) => (/relay|process-entry/.test(part) ? [] : ["src/index.ts", "src/internal.ts"]);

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

export default { plugins: [fewFiles(loadedBefore), semverOnFirstCall] };
