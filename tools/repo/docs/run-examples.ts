import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";
import { writeFiles } from "../../../packages/core/test-support/index.js";
import { ROOT, TOOL_ENV } from "../prepare.js";
import { startScriptedEndpoint } from "../scripted-endpoint.js";
import { type Example, inFolder, shownIn } from "./pages.js";

const TSC = `tsc --strict --module nodenext --skipLibCheck --types node --typeRoots "${ROOT}/node_modules/@types"`;

/** Makes every package of this repository importable in a project. */
export function linkPackages(project: string): void {
  mkdirSync(join(project, "node_modules/@skills"), { recursive: true });
  for (const folder of [...inFolder("packages"), ...inFolder("skills").flatMap(inFolder), "tools/workspace"]) {
    const { name } = JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
    symlinkSync(join(ROOT, folder), join(project, "node_modules", name), "junction");
  }
}

/** Runs the examples in order. Each must succeed, and print what its comments show after `→`. */
export async function runExamples(examples: Example[], cwd: string, node?: string): Promise<void> {
  const programs = [cwd, join(ROOT, "packages/cli")].map((folder) => join(folder, "node_modules/.bin"));
  const PATH = [...programs, ...(node ? [dirname(node)] : []), TOOL_ENV.PATH].join(delimiter);
  for (const [at, { language, file, code, modelCalls }] of examples.entries()) {
    if (file || language === "ts") writeFiles(cwd, { [file ?? `example${at}.ts`]: code });
    if (file) continue;
    const script = language === "ts" ? `${TSC} example${at}.ts && node example${at}.js` : code;
    const model = modelCalls && (await startScriptedEndpoint(() => modelCalls));
    const env = { ...process.env, ...model?.env, PATH };
    const { stdout } = await promisify(execFile)("sh", ["-ec", script], { cwd, env })
      .catch((error) => Promise.reject(new Error(error.stdout + error.message)))
      .finally(() => model?.close());
    for (const shown of shownIn(code)) expect(stdout).toContain(shown);
  }
}
