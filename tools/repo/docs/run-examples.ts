import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { transform } from "esbuild";
import { expect } from "vitest";
import { writeFiles } from "../../../packages/core/test-support/folder.js";
import { ROOT, TOOL_ENV } from "../prepare.js";
import { startScriptedEndpoint } from "../scripted-endpoint.js";
import { type Example, inFolder, shownIn } from "./pages.js";

const TSC = `tsc --noEmit --strict --module nodenext --skipLibCheck --types node --typeRoots "${ROOT}/node_modules/@types"`;

/** Makes every package of this repository importable in a project. */
export function linkPackages(project: string): void {
  mkdirSync(join(project, "node_modules/@skills"), { recursive: true });
  for (const folder of [...inFolder("packages"), ...inFolder("skills").flatMap(inFolder), "tools/workspace"]) {
    const { name } = JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
    symlinkSync(join(ROOT, folder), join(project, "node_modules", name), "junction");
  }
}

/**
 * Runs the examples in order. Each must succeed, and print what its comments show after `→`.
 * Returns the files of the `ts` ones, for `checkTypes`.
 */
export async function runExamples(examples: Example[], cwd: string, node?: string): Promise<string[]> {
  const programs = [cwd, join(ROOT, "packages/cli")].map((folder) => join(folder, "node_modules/.bin"));
  const PATH = [...programs, ...(node ? [dirname(node)] : []), TOOL_ENV.PATH].join(delimiter);
  const sources: string[] = [];
  for (const [at, { language, file, code, modelCalls }] of examples.entries()) {
    const name = file ?? `example${at}.ts`;
    if (file || language === "ts") writeFiles(cwd, { [name]: code });
    // A skill's own files are loaded as TypeScript.
    if (language === "ts" && !name.startsWith("skills/")) {
      sources.push(join(cwd, name));
      const compiled = await transform(code, { loader: "ts", target: "node20.19" });
      writeFiles(cwd, { [name.replace(/ts$/, "js")]: compiled.code });
    }
    if (file) continue;
    const script = language === "ts" ? `node example${at}.js` : code;
    const model = modelCalls && (await startScriptedEndpoint(() => modelCalls));
    const stdout = await shell(script, cwd, { ...process.env, ...model?.env, PATH }).finally(() => model?.close());
    for (const shown of shownIn(code)) expect(stdout).toContain(shown);
  }
  return sources;
}

/** Give it many files at once: tsc takes far longer to start than to check one. */
export async function checkTypes(sources: string[], cwd: string): Promise<void> {
  if (sources.length > 0) await shell(`${TSC} "${sources.join('" "')}"`, cwd, TOOL_ENV);
}

function shell(script: string, cwd: string, env: NodeJS.ProcessEnv): Promise<string> {
  return promisify(execFile)("sh", ["-ec", script], { cwd, env }).then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(new Error(error.stdout + error.message)),
  );
}
