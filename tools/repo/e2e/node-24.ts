import { delimiter, dirname } from "node:path";
import { inject } from "vitest";
import { linkPackages } from "../docs/run-examples.js";
import { program } from "../programs.js";
import { type Folder, temporaryFolder } from "./folder.js";

export interface Project extends Folder {
  node: string;
  /** Unless some of ours are named, which come from the test's registry, all of ours are linked from the checkout. */
  install(packages: string[]): Promise<void>;
}

/** A project for packages that need a newer Node than the workspace does. Call it while tests are being collected. */
export function projectOnNode24(): Project {
  const node = program("nodejs=24", "node");
  const folder = temporaryFolder({ PATH: dirname(node) + delimiter + process.env.PATH });
  return {
    ...folder,
    node,
    async install(packages) {
      folder.write("package.json", '{"private": true, "type": "module"}');
      folder.write(".npmrc", `@skills:registry=${inject("registry").url}\n`);
      await folder.run("npm", "install", "--no-audit", "--no-fund", ...packages);
      if (!packages.some((name) => name.startsWith("@skills/"))) linkPackages(folder.path);
    },
  };
}
