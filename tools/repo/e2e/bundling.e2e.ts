// The examples of docs/reference/bundling.md, bundled, with no packages beside them and no right to write.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { build, type Format } from "esbuild";
import { beforeAll, expect, inject, onTestFinished, test } from "vitest";
import { pdf } from "../../../packages/files/dist/testing.js";
import { ROOT } from "../prepare.js";
import { articleSite, NOTE_TITLE } from "./article-site.js";
import { temporaryFolder } from "./folder.js";

const { url, env } = await articleSite();
const project = temporaryFolder({ ...env, CI: "", NEXT_TELEMETRY_DISABLED: "1" });
const deployed = temporaryFolder(env);
/** Node's permission model, which binds root too. */
const READ_ONLY = [
  process.version.startsWith("v20.") ? "--experimental-permission" : "--permission",
  "--allow-fs-read=*",
  ...(process.allowedNodeEnvironmentFlags.has("--allow-net") ? ["--allow-net"] : []),
];
const SERVED = { note: expect.stringContaining(NOTE_TITLE), warnings: [], stored: expect.arrayContaining(["run.end"]) };

beforeAll(async () => {
  const page = readFileSync(join(ROOT, "docs/reference/bundling.md"), "utf8");
  for (const [, file, code] of page.matchAll(/^```js file=(.*)\n([^]*?)^```/gm)) project.write(file!, code!);
  project.write("package.json", '{"type": "module"}');
  project.write(".npmrc", `@skills:registry=${inject("registry").url}\n`);
  const ours = ["core", "research-note", "read-document"].map((name) => `@skills/${name}`);
  await project.run("npm", "install", ...ours, "next@16", "react@19", "react-dom@19");
});

async function bundle(contents: string, format: Format, outfile: string, external: string[] = []): Promise<void> {
  const stdin = { contents, resolveDir: project.path };
  await build({ stdin, format, outfile, external, bundle: true, minify: true, platform: "node" });
}

test("the disk is read-only", async () => {
  const write = 'require("fs").writeFileSync("a", "")';
  await expect(deployed.run("node", ...READ_ONLY, "--eval", write)).rejects.toThrow("ERR_ACCESS_DENIED");
});

const FORMATS = [
  ["esm", "main.mjs"],
  ["cjs", "main.cjs"],
] as const;

test.each(FORMATS)("the research chain runs from a minified %s bundle", async (format, file) => {
  const main = `import { POST } from "./app/api/note/route.js";
    POST(new Request("${url}", { method: "POST", body: '{"url": "${url}"}' })).then((reply) => reply.text()).then(console.log);`;
  await bundle(main, format, join(deployed.path, file));
  expect(JSON.parse(await deployed.run("node", ...READ_ONLY, file))).toMatchObject(SERVED);
});

test.each(FORMATS)("bundled as %s, a PDF fails with a fix that works", async (format, file) => {
  const main = `import skill from "@skills/read-document";
    skill.run({ path: "tea.pdf" }).then(({ output }) => console.log(output.text));`;
  // Written anew, so that no cached text serves it.
  project.write("tea.pdf", pdf("Green tea"));
  await bundle(main, format, join(project.path, file));
  await expect(project.run("node", file)).rejects.toThrow(/did not load.*--external:@skills\/files/);
  await bundle(main, format, join(project.path, file), ["@skills/files"]);
  expect(await project.run("node", file)).toBe("Green tea");
});

test("the research chain runs from a Next.js route, built with the default settings", async () => {
  await project.run("node_modules/.bin/next", "build");
  const start = ["node_modules/next/dist/bin/next", "start", "--hostname=127.0.0.1", "--port=0"];
  const server = spawn(process.execPath, [...READ_ONLY, "--allow-addons", ...start], {
    cwd: project.path,
    env: { ...process.env, ...env, NEXT_TELEMETRY_DISABLED: "1" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(server, "close");
  onTestFinished(async () => void (server.kill("SIGKILL"), await closed));
  let origin: string | undefined;
  for await (const line of createInterface(server.stdout)) {
    origin ??= /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (line.includes("Ready")) break;
  }
  const reply = await fetch(`${origin}/api/note`, { method: "POST", body: JSON.stringify({ url }) });
  expect(await reply.json()).toMatchObject(SERVED);
});
