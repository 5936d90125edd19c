import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { readText } from "@skills/core/tooling";
import picomatch from "picomatch";
import { isBuiltFile } from "../build/output.js";
import { textAt } from "../git/files.js";
import { declaredIn } from "../graph/declared.js";
import { roleOf } from "../files/file-role.js";
import type { Member } from "../graph/member.js";
import { createOwnerLookup } from "../files/paths.js";
import type { Workspace } from "../graph/workspace.js";
import type { AffectedOptions } from "./affected.js";
import { formerNames, isNamingFile } from "./former-names.js";
import { isLockfile, lockfileChanges } from "./lockfile.js";
import { routingCauses } from "./routing.js";

/** A reason to run tests. `chain` starts at a changed file, and stops short of the member. */
export type Cause =
  | { reaches: "everything" | "all routing"; chain: string[] }
  | { reaches: "its routing" | "its own suite" | "its dependents"; member: string; chain: string[] };

const REACH = { cases: "its routing", test: "its own suite", source: "its dependents" } as const;
const BASELINE = "eval-baseline.jsonl";
const NEVER_SHARED = ["*.md", "docs/**", ".changeset/**"];
const LOCAL_STATE = /(^|\/)\.(turbo|agent-skills)\//;

/** What each changed file means. One that belongs to no member, and is not known to be harmless, is shared by all. */
export async function causesOf(
  workspace: Workspace,
  base: string,
  changed: readonly string[],
  { ignore = [], neighbours }: Pick<AffectedOptions, "ignore" | "neighbours">,
): Promise<Cause[]> {
  const { root, members } = workspace;
  const isIgnored = picomatch([...ignore], { dot: true });
  const isHarmless = picomatch(NEVER_SHARED, { dot: true });
  const ownerOf = createOwnerLookup(members.values());
  const files = changed.filter(
    (file) => !isIgnored(file) && !LOCAL_STATE.test(file) && !isBuiltFile(ownerOf(file), file),
  );
  const naming = files.filter((file) => isNamingFile(file) && file.includes("/"));
  const deleted = naming.filter((file) => !existsSync(join(root, file)));
  const deletedOwnerOf = createOwnerLookup(deleted.map((file) => ({ path: posix.dirname(file) })));

  const causes: Cause[] = [];
  for (const file of files) {
    const owner = ownerOf(file);
    const role = roleOf(owner ? posix.relative(owner.path, file) : posix.basename(file));
    if (isLockfile(file)) causes.push(...(await lockfileCauses(workspace, base, file)));
    else if (role === "docs") continue;
    else if (file === BASELINE) causes.push({ reaches: "all routing", chain: [file] });
    else if (owner) {
      // Beside anything but a skill, a file of that name is just a file.
      const reaches = REACH[role === "cases" && !owner.skill ? "source" : role];
      causes.push({ reaches, member: owner.name, chain: [file] });
    } else if (!isHarmless(file) && !deletedOwnerOf(file)) causes.push({ reaches: "everything", chain: [file] });
  }

  const [former, routing] = await Promise.all([
    formerNames(root, base, naming),
    routingCauses(workspace, base, files, neighbours),
  ]);
  for (const member of members.values()) {
    const lost = namesUsedBy(member).find(
      (name) => former.has(name) && !members.has(name) && !workspace.skills.has(name),
    );
    if (lost) causes.push({ reaches: "its dependents", member: member.name, chain: [former.get(lost)!, lost] });
  }
  return [...causes, ...routing];
}

function namesUsedBy({ packageJson, skill }: Member): string[] {
  return [...declaredIn(packageJson).map(({ target }) => target), ...(skill?.manifest.dependencies ?? [])];
}

async function lockfileCauses({ root, members }: Workspace, base: string, file: string): Promise<Cause[]> {
  let folders: Map<string, string[]>;
  try {
    folders = lockfileChanges(file, (await textAt(root, base, file)) ?? "", readText(join(root, file), Infinity));
  } catch {
    // It is new, deleted, in conflict or in an old format.
    return [{ reaches: "everything", chain: [`${file}, whose two versions cannot be compared`] }];
  }
  // The root's packages, the test runner among them, serve every suite.
  const shared = folders.get(".");
  if (shared) return [{ reaches: "everything", chain: [file, ...shared] }];
  return [...members.values()].flatMap(({ name, path }): Cause | [] => {
    const chain = folders.get(path);
    return chain ? { reaches: "its dependents", member: name, chain: [file, ...chain] } : [];
  });
}
