// Packages that are no skills, on a registry that shows nothing without a login.
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startRegistry } from "../local-registry.js";
import { ROOT } from "../prepare.js";
import { type Ran, temporaryFolder } from "./folder.js";

const repo = temporaryFolder();
const consumer = temporaryFolder({ CI: "" });

function library(name: string, fields: object): void {
  const packageJson = { name: `@libs/${name}`, version: "1.2.0", type: "module", exports: "./index.js", ...fields };
  repo.write(`packages/${name}/package.json`, JSON.stringify(packageJson));
  repo.write(`packages/${name}/index.js`, "export {};\n");
}

async function privateRegistry(): Promise<{ url: string; token: string; stop(): Promise<void> }> {
  const registry = await startRegistry({ readers: "$authenticated" });
  onTestFinished(registry.stop);
  return registry;
}

function release({ url, token }: { url?: string; token?: string }): Promise<Ran> {
  const command = [process.execPath, join(ROOT, "packages/cli/bin/agent-skills.js"), "release"];
  return repo.attempt([...command, ...(url ? ["--registry", url] : [])], { AGENT_SKILLS_REGISTRY_TOKEN: token ?? "" });
}

test("a registry must be named, be up, and accept the token, which is never printed", async () => {
  repo.write(
    "package.json",
    JSON.stringify({ devDependencies: { "@libs/low": "workspace:^1.0.0", vitest: "^4.1.0" } }),
  );
  repo.write(
    "pnpm-workspace.yaml",
    "packages: [packages/*]\ncatalog: {semver: ^7.8.0}\nallowBuilds: {esbuild: false}\n",
  );
  repo.write(".gitignore", "node_modules\n");
  library("low", { dependencies: { semver: "catalog:" } });
  library("high", { dependencies: { "@libs/low": "workspace:^" } });
  await repo.run("git", "init");
  await repo.run("pnpm", "install", "--no-frozen-lockfile");
  await repo.commit();

  const { url, stop } = await privateRegistry();
  expect((await release({})).output).toContain("Name the registry");
  const { output } = await release({ url, token: "wrong-token" });
  expect(output).toContain("npm login");
  expect(output).not.toContain("wrong-token");
  await stop();
  expect((await release({ url })).output).toContain("cannot be reached");
  expect(await repo.run("git", "tag")).toBe("");
});

test("a major takes its dependents and the root's range along, and reaches consumers with plain ranges", async () => {
  const { url, token } = await privateRegistry();
  expect((await release({ url, token })).output).toMatch(/Released.*\n.*@libs\/low@1\.2\.0\n.*@libs\/high@1\.2\.0/);
  repo.write(".changeset/big.md", '---\n"@libs/low": major\n---\n\nBreak it.\n');
  await repo.commit();
  expect((await release({ url, token })).output).toMatch(/Released.*\n.*@libs\/low@2\.0\.0.*\n.*@libs\/high@1\.2\.1/);
  await repo.run("pnpm", "install", "--frozen-lockfile");
  expect(await repo.run("git", "status", "--porcelain")).toBe("");

  consumer.write("package.json", "{}");
  consumer.write(".npmrc", `@libs:registry=${url}\n${url.slice("http:".length)}:_authToken=${token}\n`);
  await consumer.run("npm", "install", "@libs/high");
  const rangesOf = (name: string): object =>
    JSON.parse(consumer.read(`node_modules/@libs/${name}/package.json`)).dependencies;
  expect([rangesOf("high"), rangesOf("low")]).toEqual([{ "@libs/low": "^2.0.0" }, { semver: "^7.8.0" }]);
});

test("a new registry gets the tagged versions, with no new commit or tag", async () => {
  const before = await repo.run("git", "show-ref");
  expect((await release(await privateRegistry())).output).toMatch(
    /Released.*\n.*@libs\/low@2\.0\.0\n.*@libs\/high@1\.2\.1/,
  );
  expect(await repo.run("git", "show-ref")).toBe(before);
});
