import { pathToFileURL } from "node:url";
import { SkillError, survivable } from "@skills/core";
import type { Context, Input, Output } from "./dist/types.js";
import { narrowQuery } from "./narrow-query.js";
import { readSettings } from "./settings.js";

/** The user's own documents, with file: links. They are never cached, since a file may be deleted or put out of reach. */
export async function localBackup(context: Context, { query, num_results }: Input): Promise<Output> {
  const { localBackup: folder } = readSettings(context.config);
  const { output } = await context.run("file_search", { query: narrowQuery(query), folder }).catch((error) => {
    // With its own code, a missing folder would end the ladder and hide why the search failed.
    throw new SkillError("no_fallback", `local_backup could not be searched. ${survivable(error).summary}`, {
      cause: error,
    });
  });
  // An empty list would say that the web has nothing, which nobody knows.
  if (output.results.length === 0) throw new SkillError("no_fallback", "Nothing in local_backup matches.");

  return output.results.slice(0, num_results).map(({ name, path, passage }) => ({
    title: name,
    link: pathToFileURL(path).href,
    snippet: passage,
  }));
}
localBackup.applies = (config: Context["config"]) => readSettings(config).localBackup !== undefined;
