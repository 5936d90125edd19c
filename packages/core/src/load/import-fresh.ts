import { statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { ModuleCache } from "jiti";
import { installedFolder } from "./installed-folder.js";
import { readText } from "./text-file.js";

const CORE = "@skills/core";

/**
 * Evaluates a file and the files that it imports by relative path, as they are on disk now.
 * Node 20 cannot import TypeScript, and no Node forgets a module, which reloading needs.
 */
export async function importFresh(
  file: string,
  onRead?: (file: string) => void,
  cache: ModuleCache = {},
): Promise<unknown> {
  if (cache[file]) return asModule(cache[file].exports);
  onRead?.(file);
  const source = readText(file);
  if (file.endsWith(".json")) return { default: JSON.parse(source) };

  // Left to itself, jiti hands a JavaScript module to Node, and so to Node's cache.
  const isLocal = (specifier: string): boolean => /^\.\.?\//.test(specifier);
  // A project that installed only the command line has no core that a folder can see, so it gets the running one.
  const isLent = (specifier: string): boolean => specifier === CORE && !installedFolder(CORE, dirname(file));
  const localFiles = new Proxy(
    {},
    {
      has: (_, specifier: string) => (isLocal(specifier) || isLent(specifier)) && /^\s*(import|export)\b/m.test(source),
      get: (_, specifier: string) =>
        specifier === CORE ? import("../index.js") : importFresh(resolveLocal(specifier), onRead, cache),
    },
  );
  function resolveLocal(specifier: string): string {
    // jiti finds these two usual cases too, but only after dozens of failed look-ups.
    const path = join(dirname(file), specifier);
    const usual =
      /\.\w+$/.test(path) &&
      [path, path.replace(/js$/, "ts")].find((each) => statSync(each, { throwIfNoEntry: false })?.isFile());
    return usual || fileURLToPath(jiti.esmResolve(specifier));
  }
  const { createJiti } = await import("jiti");
  // The default is the shared temporary folder, where another user could plant code.
  const fsCache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "agent-skills");
  const jiti = createJiti(file, { fsCache, moduleCache: false, interopDefault: false, virtualModules: localFiles });
  return asModule(await jiti.evalModule(source, { filename: file, async: true, forceTranspile: true, cache }));
}

/** `module.exports` is CommonJS's default export. */
function asModule(exported: unknown): unknown {
  return Object(exported).__esModule ? exported : { default: exported, ...Object(exported) };
}
