// turbo rebuilds every dependent of a changed package, as it cannot know what a build reads. We know that for
// build-skill: of the skills that one calls, it reads the contracts and never the code.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { validReceipt } from "../build/receipt.js";
import { roleOf } from "../files/file-role.js";
import { filesIn, hashFiles, hashOf } from "../files/hash-files.js";
import type { Member } from "../graph/member.js";
import { reach } from "../graph/walk.js";
import type { Workspace } from "../graph/workspace.js";

const VERSION = 2;
const LARGEST_READ = 5_000_000;
const SHARED = ["package.json", "pnpm-lock.yaml", "package-lock.json", "turbo.json", "turbo.jsonc"];

interface BuildStamps {
  /** All but the skills whose `dist` is still what was built from the same inputs. */
  stale: Member[];
  /** For when those have been built. It vouches for the inputs as they were before the build. */
  save(): void;
}

/** `build` holds each member's dependencies too. */
export function readStamps({ root, members }: Workspace, build: readonly Member[]): BuildStamps {
  const shared = hashFiles(
    root,
    SHARED.filter((file) => existsSync(join(root, file))),
  );
  const seen = new Map<string, string>();
  function seenOf(name: string): string {
    const member = members.get(name)!;
    return seen.get(name) ?? seen.set(name, hashFiles(member.folder, visibleFiles(member), LARGEST_READ)).get(name)!;
  }
  const inputs = new Map(
    build.filter(usesOurBuilder).map((member) => {
      const used = reach(member.dependencies, (name) => members.get(name)!.dependencies);
      const own = hashFiles(member.folder, sourceFiles(member), LARGEST_READ);
      return [member, hashOf([shared, own, ...[...used.keys()].map(seenOf)])];
    }),
  );
  function stampOf(member: Member): string | undefined {
    const receipt = inputs.has(member) ? validReceipt(member.folder) : undefined;
    return receipt && `${VERSION} ${hashOf([inputs.get(member)!, receipt])}`;
  }

  const stale = build.filter(
    (member) => !existsSync(stampFile(member)) || readFileSync(stampFile(member), "utf8") !== stampOf(member),
  );
  return {
    stale,
    save() {
      for (const member of stale) {
        const stamp = stampOf(member);
        if (!stamp) continue;
        mkdirSync(dirname(stampFile(member)), { recursive: true });
        writeFileSync(stampFile(member), stamp);
      }
    },
  };
}

/** Whether build-skill is the whole build. A script before or after it may read and write anything. */
export function usesOurBuilder({ skill, packageJson }: Member): boolean {
  const { prebuild, build, postbuild } = Object(packageJson?.scripts);
  return skill !== undefined && build === "build-skill" && !prebuild && !postbuild;
}

function stampFile({ folder }: Member): string {
  return join(folder, ".turbo", "build-skill.stamp");
}

/** The files of a member that the build of its dependents may notice. */
function visibleFiles(member: Member): string[] {
  return usesOurBuilder(member) ? ["package.json", basename(member.skill!.file)] : sourceFiles(member);
}

function sourceFiles(member: Member): string[] {
  const built = usesOurBuilder(member) ? ["dist/**", "skills/**"] : ["dist/**"];
  return filesIn(member.folder, "**", [...built, "**/node_modules/**", "**/.turbo/**"]).filter(
    (file) => !["docs", "cases"].includes(roleOf(file)),
  );
}
