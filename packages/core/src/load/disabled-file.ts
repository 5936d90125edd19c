import { statSync } from "node:fs";
import { resolve } from "node:path";
import { type Problem, problemsError, problemsOf } from "../problem.js";
import { type Disabled, isDisabledEntry } from "../run/disabled.js";

interface Reading {
  entries: readonly string[];
  problems: Problem[];
}

/**
 * The `disabled` list of a YAML file, such as agent-skills.yaml, for `createRuntime`. An edit holds from the next call.
 * No file means no list, and a file that is broken from the start throws. A broken edit lifts nothing, adds the entries
 * that can be read, and is a warning on every run until it is mended.
 */
export function disabledIn(file: string): Disabled {
  const path = resolve(file);
  let last: (Reading & { stamp: string }) | undefined;

  return async (warn) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    const stamp = `${stats?.ino} ${stats?.mtimeMs} ${stats?.size}`;
    if (last?.stamp !== stamp) {
      const { entries, problems } = stats ? await read(path) : { entries: [], problems: [] };
      if (problems.length > 0 && !last) throw problemsError(problems);
      last = { stamp, problems, entries: problems.length > 0 ? [...new Set([...last!.entries, ...entries])] : entries };
    }
    for (const { message } of last.problems) warn(message);
    return last.entries;
  };
}

async function read(file: string): Promise<Reading> {
  try {
    const yaml = (await import("./yaml-file.js")).readYaml(file);
    const entries: unknown = Object(yaml.value).disabled ?? [];
    const issues = Array.isArray(entries)
      ? entries.flatMap((entry, at) =>
          isDisabledEntry(entry) ? [] : { path: ["disabled", at], message: "must be like web_search@1.3.0." },
        )
      : [{ path: ["disabled"], message: "must be a list." }];
    return {
      entries: [entries].flat().filter(isDisabledEntry),
      problems: issues.map((issue) => yaml.problem(issue, "invalid_settings")),
    };
  } catch (error) {
    return { entries: [], problems: problemsOf(error, file) };
  }
}
