import { execFile } from "node:child_process";
import { rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { messageOf, problemsError } from "@skills/core/internal";
import type { SkillFolder } from "@skills/core/tooling";

const installed = (name: string): string => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

/** Throws unless the executor fits the types that were generated from its contract. */
export async function checkTypes({ folder, executorFile, manifest }: SkillFolder): Promise<void> {
  if (!executorFile) return;
  const sources = (manifest.fallback ?? []).flatMap((rung) => ("source" in rung ? JSON.stringify(rung.source) : []));
  const files = {
    "contract.ts": [
      'import type { Executor } from "@skills/core";',
      `import * as executor from "../${basename(executorFile)}";`,
      'import type { Context, Input, Output } from "./types.js";',
      "executor satisfies Executor<Input, Output, Context>;",
      ...sources.map((name) => `executor.sources[${name}];`),
    ].join("\n"),
    "tsconfig.json": JSON.stringify({
      files: ["contract.ts"],
      compilerOptions: {
        noEmit: true,
        strict: true,
        skipLibCheck: true,
        allowJs: true,
        allowImportingTsExtensions: true,
        target: "es2023",
        lib: ["es2023"],
        module: "preserve",
        moduleResolution: "bundler",
        types: ["node"],
        typeRoots: [dirname(installed("@types/node"))],
      },
    }),
  };

  const dist = join(folder, "dist");
  for (const [name, text] of Object.entries(files)) await writeFile(join(dist, name), text);
  try {
    await promisify(execFile)(process.execPath, [
      join(installed("typescript"), "bin/tsc"),
      "--project",
      dist,
      "--pretty",
      "false",
    ]);
  } catch (error) {
    const report = String(Object(error).stdout || messageOf(error)).replace(/^\S*contract\.ts\(.*?\): /gm, "");
    const message = `${executorFile} does not type-check against SKILL.yaml. Change one of them.\n${report.trim()}`;
    throw problemsError([{ code: "invalid_skill", skill: manifest.name, file: executorFile, message }]);
  } finally {
    for (const name of Object.keys(files)) await rm(join(dist, name));
  }
}
