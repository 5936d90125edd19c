import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { folderWith, writeFiles } from "../../packages/core/test-support/index.js";
import { ROOT, TOOL_ENV } from "./prepare.js";

const inFolder = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);
const pages = ["README.md", ...inFolder("docs").filter((name) => name.endsWith(".md"))].map((page) => {
  const text = readFileSync(join(ROOT, page), "utf8");
  const blocks = [...text.matchAll(/^```(\w+) ?(.*)\n([^]*?)^```/gm)].map(([, language, mark, code]) => ({
    language,
    mark,
    code,
  }));
  return { page, text, examples: blocks.filter(({ language, mark }) => mark || language === "ts") };
});

/** An empty project with every package of this repository installed. */
function emptyProject() {
  const root = folderWith({ "package.json": '{"type": "module"}' });
  mkdirSync(join(root, "node_modules/@skills"), { recursive: true });
  for (const folder of [...inFolder("packages"), ...inFolder("skills").flatMap(inFolder), "tools/workspace"]) {
    const { name } = JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
    symlinkSync(join(ROOT, folder), join(root, "node_modules", name), "junction");
  }
  return root;
}

it.skipIf(process.platform === "win32").each(pages.filter(({ examples }) => examples.length > 0))(
  "runs the examples in $page",
  async ({ examples }) => {
    const cwd = emptyProject();
    const PATH = join(ROOT, "packages/cli/node_modules/.bin") + delimiter + TOOL_ENV.PATH;
    const tsc = `tsc --strict --module nodenext --skipLibCheck --types node --typeRoots "${ROOT}/node_modules/@types"`;
    for (const [at, { language, mark, code }] of examples.entries()) {
      const file = mark.startsWith("file=") ? mark.slice("file=".length) : undefined;
      if (file || language === "ts") writeFiles(cwd, { [file ?? `example${at}.ts`]: code });
      if (file) continue;
      const script = language === "ts" ? `${tsc} example${at}.ts && node example${at}.js` : code;
      const { stdout } = await promisify(execFile)("sh", ["-ec", script], { cwd, env: { ...process.env, PATH } }).catch(
        (error) => Promise.reject(new Error(error.stdout + error.message)),
      );
      for (const [, printed] of code.matchAll(/(?:\/\/|#) → (.*)/g)) expect(stdout).toContain(printed);
    }
  },
);

it.each(pages)("links only to what exists in $page", ({ page, text }) => {
  const targets = [...text.matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});
