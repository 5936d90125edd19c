import { expect, it } from "vitest";
import { folderWith } from "../../../../packages/core/test-support/index.js";
import { idleFolders } from "./idle-folders.js";

it("passes over a domain that is not there, as in the copy that a release tests", () => {
  const root = folderWith({ "skills/text/count/SKILL.yaml": "", "skills/web/fetch/SKILL.yaml": "" });
  const members = ["text/count", "web/fetch", "mail/send"].map((path, at) => ({
    path: `skills/${path}`,
    chosen: at === 0,
  }));
  expect(idleFolders(root, members)).toEqual(["skills/web"]);
});
