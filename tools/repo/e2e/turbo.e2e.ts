import { existsSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { inCheckout, skillFiles, skillRepo } from "../../workspace/test-support/skill-repo.js";
import { readWorkspace } from "../../workspace/src/graph/workspace.js";
import { buildWithTurbo } from "../../workspace/src/tasks/turbo.js";

function project() {
  const repo = skillRepo({
    "package.json": JSON.stringify({ name: "team", workspaces: ["skills/*"], packageManager: "npm@10.0.0" }),
    "turbo.json": JSON.stringify({ tasks: { build: { outputs: ["dist/**"] } } }),
    "tsconfig.json": '{"compilerOptions": {"useDefineForClassFields": false}}',
    ".gitignore": "node_modules\ndist\n.turbo\nREADME.md\nskills/*/skills\nignored.ts\n",
    "outside.js": 'export default "outside 1";',
    ...skillFiles("a", { json: { scripts: { build: "build-skill" } } }),
    "skills/a/ignored.ts": 'export default class { field?: string; text = "ignored 1"; }',
    "skills/a/execute.js":
      'import text from "../../outside.js"; import Ignored from "./ignored.js"; export default () => [text, new Ignored()];',
  });
  repo.link("turbo", realpathSync(inCheckout("node_modules/turbo")));
  repo.link(".bin/build-skill", inCheckout("tools/workspace/bin/build-skill.js"));
  const dist = join(repo.root, "skills/a/dist");
  /** Returns the built code. */
  async function build(onOutput?: (text: string) => void) {
    const workspace = await readWorkspace(repo.root);
    expect(await buildWithTurbo(workspace, [...workspace.members.values()], onOutput)).toBe(true);
    return readFileSync(join(dist, "execute.js"), "utf8");
  }
  return { ...repo, dist, build };
}

it("builds again after an edit that turbo cannot see, with or without a stamp", async () => {
  const repo = project();
  // The root's tsconfig.json would drop the field.
  expect(await repo.build()).toContain("field");
  repo.replace("outside.js", "1", "2");
  expect(await repo.build()).toContain("outside 2");

  repo.replace("skills/a/ignored.ts", "1", "2");
  for (const folder of ["dist", ".turbo"]) rmSync(join(repo.root, "skills/a", folder), { recursive: true });
  expect(await repo.build()).toContain("ignored 2");

  repo.write({ "skills/a/dist/stray.js": "" });
  expect(await repo.build()).toContain("ignored 2");
  expect(existsSync(join(repo.dist, "stray.js"))).toBe(false);

  const builtAt = statSync(join(repo.dist, "index.js")).ctimeMs;
  await repo.build();
  expect(statSync(join(repo.dist, "index.js")).ctimeMs).toBe(builtAt);
});

it("starts turbo once for two builds at once", async () => {
  const { build } = project();
  let output = "";
  await Promise.all([1, 2].map(() => build((text) => (output += text))));
  expect(output).toContain("Waiting for another build");
  expect(output.match(/Tasks:/g)).toHaveLength(1);
});
