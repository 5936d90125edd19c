import { join } from "node:path";
import { expect, it } from "vitest";
import { skillFiles, skillRepo } from "../../test-support/skill-repo.js";
import { affected } from "../affected/affected.js";
import { check } from "../check/check.js";
import { readWorkspace } from "../graph/workspace.js";
import { requireCleanClone } from "../release/repository.js";
import { buildSkill } from "./build-skill.js";

it("takes nothing that the build wrote for a change, in a repo that does not ignore it", async () => {
  const repo = skillRepo({ ...skillFiles("count"), ".gitignore": "node_modules\n" });
  repo.commit("@team/count@1.0.0");
  await buildSkill(join(repo.root, "skills/count"));
  expect(repo.git("status", "--porcelain")).toMatch(/README\.md.*dist\/.*count\/skills\//s);

  const workspace = await readWorkspace(repo.root);
  await expect(requireCleanClone(workspace)).resolves.toBeUndefined();
  expect((await check(repo.root)).problems).toEqual([]);
  expect(await affected(workspace, { since: "HEAD" })).toMatchObject({ packages: [], routing: [] });

  const own = ["skills/count/README.md", "skills/count/skills/count/SKILL.md", "skills/count/skills/notes.md"];
  repo.write(Object.fromEntries(own.map((file) => [file, "My own words."])));
  await expect(requireCleanClone(workspace)).rejects.toMatchObject({
    code: "dirty_tree",
    message: expect.stringContaining(`: ${own.join(", ")}.`),
  });
});
