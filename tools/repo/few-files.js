// esbuild makes a file for each set of importers that share code, and Node pays for each file that it loads.
// If each entry and lazy part also imports what is loaded by then anyway, that code stays in one file.
import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";

/**
 * @param {(part: string) => string[]} loadedBefore The source files that are loaded before an entry or a lazy part.
 * @returns {import("esbuild").Plugin}
 */
export function fewFiles(loadedBefore) {
  return {
    name: "few-files",
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ kind, path, importer, resolveDir }) => {
        const isPart = kind === "entry-point" || (kind === "dynamic-import" && !importer.includes("node_modules"));
        const part = relative(".", resolve(resolveDir, path)).replace(/\.js$/, ".ts");
        return isPart && loadedBefore(part).length > 0 ? { namespace: "part", path: part } : undefined;
      });
      build.onLoad({ filter: /./, namespace: "part" }, ({ path }) => {
        const imports = loadedBefore(path).map((file) => `import ${JSON.stringify(resolve(file))};`);
        const exported = /^export default/m.test(readFileSync(path, "utf8")) ? ["*", "{ default }"] : ["*"];
        const exports = exported.map((names) => `export ${names} from ${JSON.stringify(resolve(path))};`);
        return { contents: [...imports, ...exports].join("\n"), resolveDir: "." };
      });
    },
  };
}
