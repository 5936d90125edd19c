import { statSync } from "node:fs";
import { resolve } from "node:path";
import { problemsError } from "../problem.js";
import { isDisabledEntry } from "../run/disabled.js";

/**
 * The `disabled` list of a YAML file, such as agent-skills.yaml, for `createRuntime`. An edit holds from the next call.
 * No file means no list. A broken edit leaves the last list in force, or throws if there has been none.
 */
export function disabledIn(file: string): () => Promise<readonly string[]> {
  const path = resolve(file);
  let last: { stamp: string; entries: readonly string[] } | undefined;

  return async () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return [];
    const stamp = `${stats.ino} ${stats.mtimeMs} ${stats.size}`;
    if (last?.stamp !== stamp) {
      try {
        last = { stamp, entries: await read(path) };
      } catch (error) {
        if (!last) throw error;
        last = { ...last, stamp };
      }
    }
    return last.entries;
  };
}

async function read(file: string): Promise<readonly string[]> {
  const yaml = (await import("./yaml-file.js")).readYaml(file, {});
  const entries: unknown = Object(yaml.value).disabled ?? [];
  const at = Array.isArray(entries) ? entries.findIndex((entry) => !isDisabledEntry(entry)) : undefined;
  if (at === -1) return entries as string[];
  const issue =
    at === undefined
      ? { path: ["disabled"], message: "must be a list." }
      : { path: ["disabled", at], message: "must be like web_search@1.3.0." };
  throw problemsError([yaml.problem(issue, "invalid_settings")]);
}
