import { resolve, sep } from "node:path";
import { type Problem, watchSkills } from "@skills/core";
import { report } from "../serving/listening.js";
import { note } from "../print/terminal.js";
import type { Project } from "../project/project.js";

/** Watching loads every executor at once, and takes a system watch for every file. */
const MOST_WATCHED = 300;

/** Keeps the project's skills, and its list of problems, as its folders are. It gives the function that stops. */
export async function followEdits({ runtime, problems }: Project, folders: string[]): Promise<() => Promise<unknown>> {
  const isTooMany = runtime.list({ safety: "open" }).length > MOST_WATCHED;
  if (isTooMany) note("", `With over ${MOST_WATCHED} skills, edits are not followed. Start again to load one.`);
  const watching = (isTooMany ? [] : folders).map((folder) => {
    const isWithin = ({ file = "" }: Problem): boolean => resolve(file).startsWith(resolve(folder) + sep);
    let known = new Set(problems.filter(isWithin));
    return watchSkills(folder, runtime, (reload) => {
      problems.splice(0, Infinity, ...problems.filter((problem) => !known.has(problem)), ...reload.problems);
      known = new Set(reload.problems);
    }).catch(report);
  });
  const watchers = await Promise.all(watching);
  return () => Promise.all(watchers.map((watcher) => watcher?.close()));
}
