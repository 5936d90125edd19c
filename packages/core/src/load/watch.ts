import { once } from "node:events";
import { basename, dirname, resolve, sep } from "node:path";
import { watch } from "chokidar";
import type { SkillError } from "../errors.js";
import { type Problem, problemsOf } from "../problem.js";
import { systemClock } from "../run/clock.js";
import { within } from "../run/scope.js";
import type { Runtime } from "../runtime.js";
import { PARTS, type Skill } from "../skill.js";
import { findSkillFolders, isIgnoredName } from "./find-folders.js";
import { loadEach } from "./load-folders.js";
import type { Reload } from "./load-skills.js";

/** Editors save in several writes, and a checkout touches many files. */
const QUIET_MS = 75;

export async function watchFolders(
  root: string,
  runtime: Runtime,
  onReload: (reload: Reload) => void,
): Promise<{ close(): Promise<void> }> {
  const serving = new Map<string, Skill>();
  /** Folders whose files are newer than what is serving. A refused edit stays, since the next one may make it fit. */
  const stale = new Set<string>();
  const touched = new Set<string>();
  /** The folders whose executors import each file, which may lie in another folder or outside the root. */
  const importers = new Map<string, Set<string>>();

  function onImport(folder: string, file: string): void {
    if (!importers.has(file) && !holds(root, file)) watcher.add(file);
    importers.set(file, (importers.get(file) ?? new Set<string>()).add(folder));
  }

  async function reload(): Promise<void> {
    const files = [...touched];
    touched.clear();
    const { folders, problems } = findSkillFolders(root);
    for (const folder of folders) {
      const edited = files.some((file) => holds(folder, file) || importers.get(file)?.has(folder));
      if (edited || !serving.has(folder)) stale.add(folder);
    }

    const gone = [...serving].filter(([folder]) => !folders.includes(folder));
    const loaded = await loadEach(
      folders.filter((folder) => stale.has(folder)),
      { others: [...serving.values()].map(({ name }) => name), onImport },
    );
    const ready = await withExecutors(loaded.skills, loaded.problems);
    const before = (skill: Skill): string[] => [serving.get(dirname(skill.source))?.source ?? []].flat();
    const changes = [
      ...gone.map(([folder, skill]) => ({ folder, add: [], remove: [skill.source] })),
      ...ready.map((skill) => ({ folder: dirname(skill.source), add: [skill], remove: before(skill) })),
    ];
    const { applied, refusals } = apply(runtime, changes);

    const removed = applied.filter(({ add }) => add.length === 0).map(({ folder }) => serving.get(folder)!.name);
    for (const { folder, add } of applied) {
      stale.delete(folder);
      if (add[0]) serving.set(folder, add[0]);
      else serving.delete(folder);
    }
    const names = applied.flatMap(({ add }) => add.map(({ name }) => name));
    onReload({ loaded: names, removed, problems: [...problems, ...loaded.problems, ...refusals] });
  }

  const report = (error: unknown): void => onReload({ loaded: [], removed: [], problems: problemsOf(error, root) });
  const watcher = watch(root, {
    ignoreInitial: true,
    ignored: (path) => resolve(path) !== resolve(root) && isIgnoredName(basename(path)),
  });
  let timer: NodeJS.Timeout | undefined;
  let reloading = once(watcher, "ready").then(reload);
  watcher.on("error", report).on("all", (_, path) => {
    touched.add(resolve(path));
    clearTimeout(timer);
    timer = setTimeout(() => (reloading = reloading.then(reload).catch(report)), QUIET_MS);
  });
  await reloading;
  return {
    async close() {
      await watcher.close();
      clearTimeout(timer);
      await reloading;
    },
  };
}

function holds(folder: string, file: string): boolean {
  return `${file}${sep}`.startsWith(resolve(folder) + sep);
}

interface Change {
  folder: string;
  add: Skill[];
  remove: string[];
}

/** Takes all the changes together if they fit, and otherwise each that fits with those taken so far. */
function apply(runtime: Runtime, changes: Change[]): { applied: Change[]; refusals: Problem[] } {
  const together = { add: changes.flatMap(({ add }) => add), remove: changes.flatMap(({ remove }) => remove) };
  const problems = runtime.update(together);
  if (problems.length === 0) return { applied: changes, refusals: [] };

  const blamed = new Set(problems.map(({ file }) => file));
  const innocent = changes.filter(({ add }) => !blamed.has(add[0]?.source));
  if (innocent.length < changes.length) {
    const rest = apply(runtime, innocent);
    return { applied: rest.applied, refusals: [...problems, ...rest.refusals] };
  }
  const results = changes.map((change) => ({ change, refusals: runtime.update(change) }));
  return {
    applied: results.filter(({ refusals }) => refusals.length === 0).map(({ change }) => change),
    refusals: results.flatMap(({ refusals }) => refusals),
  };
}

async function withExecutors(skills: Skill[], problems: Problem[]): Promise<Skill[]> {
  const ready: Skill[] = [];
  for (const skill of skills) {
    try {
      // An isolated skill's code never runs in the host, not even its top level.
      if (skill.isolation !== "worker") await within(systemClock, Promise.resolve(skill[PARTS].executor?.()));
      ready.push(skill);
    } catch (error) {
      const { code, message } = error as SkillError;
      problems.push({
        code: "invalid_skill",
        skill: skill.name,
        file: skill.source,
        message: code === "timeout" ? `${skill.source}: its executor did not load: ${message}` : message,
      });
    }
  }
  return ready;
}
