import { isBuiltin } from "node:module";
import { basename, dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf, problemsError } from "@skills/core/internal";
import { type SkillFolder, validatorSource } from "@skills/core/tooling";
import type { BuildOptions, Plugin } from "esbuild";
import type { Import } from "./imports.js";

const EXECUTOR = "execute";

/** Outside a `try`, esbuild warns of import.meta when it makes a CommonJS bundle. */
const OWN_URL = "(() => { try { return import.meta.url; } catch {} })()";

/**
 * Loads an optional peer when a runtime first asks for it, which it does synchronously. No bundler follows this, so
 * none fails on a peer that is absent. In a CommonJS bundle, import.meta is empty.
 */
const IF_INSTALLED = `
  function ifInstalled(name) {
    let load, file;
    try {
      load = process.getBuiltinModule("node:module").createRequire(import.meta.url);
      file = load.resolve(name);
    } catch {
      return undefined;
    }
    return load(file).default;
  }`;

/** Writes dist/execute.js, and then dist/index.js, which holds the manifest, templates and validators. */
export async function bundle(
  skill: SkillFolder,
  imports: readonly Import[],
  onRead: (file: string) => void,
): Promise<void> {
  const generated = {
    index: entrySource(skill, imports),
    input: await validatorSource(skill.manifest.inputs),
    output: await validatorSource(skill.manifest.output),
  };
  const { build } = await import("esbuild");
  const options: BuildOptions = {
    absWorkingDir: resolve(skill.folder),
    outdir: "dist",
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    charset: "utf8",
    // Comments would name the folders of the machine that built it.
    minifyWhitespace: true,
    minifyIdentifiers: true,
    // As in the type check, no tsconfig.json counts. No cache would see an edit to one above the folder.
    tsconfigRaw: {},
    logLevel: "silent",
    plugins: [generatedModules(generated, skill), declaredPackages(skill)],
  };
  try {
    // Built together, the two would share a chunk of helpers: one more file to load for every skill imported.
    if (skill.executorFile) {
      const entryPoints = { [EXECUTOR]: `./${basename(skill.executorFile)}` };
      await build({
        ...options,
        entryPoints,
        plugins: [...options.plugins!, reportReads(onRead)],
        splitting: true,
        keepNames: true,
      });
    }
    await build({ ...options, entryPoints: { index: "generated:index" }, external: [`./${EXECUTOR}.js`] });
  } catch (error) {
    const { file, manifest } = skill;
    throw problemsError([
      { code: "invalid_skill", skill: manifest.name, file, message: `${file}: ${messageOf(error)}` },
    ]);
  }
}

function entrySource(
  { manifest, templates, executorFile, packageJson }: SkillFolder,
  imports: readonly Import[],
): string {
  const text = JSON.stringify;
  const data = { manifest, templates, source: `${packageJson!.name}@${manifest.version}` };
  const isOptional = ({ dependency }: Import): boolean => manifest.optional?.includes(dependency) ?? false;
  const [needed, optional] = [imports.filter((each) => !isOptional(each)), imports.filter(isOptional)];
  const resolved = [
    // esbuild gives a CommonJS bundle the whole module of an external package as its default export.
    ...needed.map(({ dependency }, at) => `${text(dependency)}: dependency${at}.default ?? dependency${at}`),
    ...optional.map(
      ({ dependency, package: from }) => `get ${text(dependency)}() { return ifInstalled(${text(from)}); }`,
    ),
  ];
  return `
    import { createSkill } from "@skills/core";
    import input from "generated:input";
    import output from "generated:output";
    ${needed.map(({ package: from }, at) => `import dependency${at} from ${text(from)};`).join("\n")}
    ${IF_INSTALLED}
    export default createSkill({
      ...JSON.parse(${text(text(data))}),
      validators: { input, output },
      resolved: { ${resolved.join(", ")} },
      load: ${executorFile ? `() => import("./${EXECUTOR}.js")` : "undefined"},
      home: { entry: ${OWN_URL} },
    });`;
}

function generatedModules(sources: Record<string, string>, { folder }: SkillFolder): Plugin {
  // The validators require ajv's small helpers, which are installed beside this builder and inlined from there.
  const here = dirname(fileURLToPath(import.meta.url));
  return {
    name: "generated",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^generated:/ }, ({ path }) => ({
        path: path.slice("generated:".length),
        namespace: "generated",
      }));
      onLoad({ filter: /./, namespace: "generated" }, ({ path }) => ({
        contents: sources[path],
        resolveDir: path === "index" ? resolve(folder) : here,
      }));
    },
  };
}

function reportReads(onRead: (file: string) => void): Plugin {
  return {
    name: "reads",
    setup: ({ onLoad }) => onLoad({ filter: /./, namespace: "file" }, ({ path }) => void onRead(path)),
  };
}

/** The skill's packages stay imports. One that it does not declare would be missing wherever it is installed. */
function declaredPackages({ packageJson }: SkillFolder): Plugin {
  const { dependencies, peerDependencies, optionalDependencies } = packageJson!;
  const declared = Object.keys({ ...dependencies, ...Object(peerDependencies), ...Object(optionalDependencies) });
  return {
    name: "declared",
    setup({ onResolve }) {
      onResolve({ filter: /^[^./#]/ }, ({ path, importer, namespace }) => {
        if (importer.includes("node_modules") || (namespace === "generated" && importer !== "index")) return undefined;
        const name = /^(@[^/]+\/)?[^/]+/.exec(path)![0];
        if (isBuiltin(path) || declared.includes(name)) return { external: true };
        return {
          errors: [{ text: `${name} is imported but not declared. Add it to the dependencies in package.json.` }],
        };
      });
    },
  };
}
