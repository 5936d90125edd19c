// turbo rebuilds every dependent of a changed package, as it cannot know what a build reads. We know that for
// build-skill: of the skills that one calls, it reads the contracts and never the code.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { roleOf } from "../graph/file-role.js";
import { reach } from "../graph/walk.js";
import type { Member, Workspace } from "../graph/workspace.js";

const VERSION = 1;
/** A larger file counts as changed whenever it is touched. */
const LARGEST_READ = 5_000_000;
const SHARED = ["package.json", "pnpm-lock.yaml", "package-lock.json", "turbo.json", "turbo.jsonc"];

export interface BuildStamps {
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
    return seen.get(name) ?? seen.set(name, hashFiles(member.folder, visibleFiles(member))).get(name)!;
  }
  const skills = build.filter(usesOurBuilder).map((member) => {
    const used = reach(member.dependencies, (name) => members.get(name)!.dependencies);
    const inputs = [shared, hashFiles(member.folder, sourceFiles(member)), ...[...used.keys()].map(seenOf)];
    return { member, inputs: createHash("sha256").update(inputs.join()).digest("hex") };
  });

  const fresh = new Set(
    skills
      .filter(({ member, inputs }) => existsSync(stampFile(member)) && readStamp(member) === stampOf(member, inputs))
      .map(({ member }) => member),
  );
  return {
    stale: build.filter((member) => !fresh.has(member)),
    save() {
      for (const { member, inputs } of skills.filter((each) => !fresh.has(each.member))) {
        mkdirSync(dirname(stampFile(member)), { recursive: true });
        writeFileSync(stampFile(member), stampOf(member, inputs));
      }
    },
  };
}

function usesOurBuilder({ skill, packageJson }: Member): boolean {
  return skill !== undefined && Object(packageJson?.scripts).build === "build-skill";
}

function stampFile({ folder }: Member): string {
  return join(folder, ".turbo", "build-skill.stamp");
}

function readStamp(member: Member): string {
  return readFileSync(stampFile(member), "utf8");
}

function stampOf({ folder }: Member, inputs: string): string {
  return `${VERSION} ${inputs} ${hashFiles(folder, filesIn(folder, "dist/**"))}`;
}

/** The files of a member that the build of its dependents may notice. */
function visibleFiles(member: Member): string[] {
  return usesOurBuilder(member) ? ["package.json", basename(member.skill!.file)] : sourceFiles(member);
}

function sourceFiles({ folder }: Member): string[] {
  return filesIn(folder, "**", ["dist/**", "**/node_modules/**", "**/.turbo/**"]).filter(
    (file) => roleOf(file) !== "docs",
  );
}

function filesIn(cwd: string, pattern: string, ignore: string[] = []): string[] {
  return globSync(pattern, { cwd, ignore, dot: true, expandDirectories: false }).sort();
}

function hashFiles(folder: string, files: readonly string[]): string {
  const hash = createHash("sha256");
  for (const file of files) {
    const { size, ctimeMs } = statSync(join(folder, file));
    hash.update(`${file}\0${size}\0`).update(size > LARGEST_READ ? String(ctimeMs) : readFileSync(join(folder, file)));
  }
  return hash.digest("hex");
}
