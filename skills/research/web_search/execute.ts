import { setTimeout as sleep } from "node:timers/promises";
import { SkillError } from "@skills/core";
import type { Context, Input, Output } from "./dist/types.js";
import { localBackup } from "./local-backup.js";
import { narrowQuery } from "./narrow-query.js";
import { search } from "./search.js";
import { readSettings } from "./settings.js";

export default async function execute(context: Context, input: Input): Promise<Output> {
  if (!input.query.trim()) throw new SkillError("invalid_input", "query is blank. Give the words to look for.");
  const settings = readSettings(context.config);
  try {
    return await search(context, settings.accounts[0]!, input, settings);
  } catch (error) {
    // The ladder's own pause is shorter than a rate limit's window.
    const wait = waitOf(error);
    if (wait) await sleep(wait, undefined, { signal: context.signal });
    throw error;
  }
}

/** A rate limit is no fault of the query's, so that retry keeps it whole. */
export function narrow(input: Input, error: SkillError): Input {
  return waitOf(error) === undefined ? { ...input, query: narrowQuery(input.query) } : input;
}

async function nextProvider(context: Context, input: Input): Promise<Output> {
  const settings = readSettings(context.config);
  const failures: SkillError[] = [];
  for (const account of settings.accounts.slice(1)) {
    try {
      const hits = await search(context, account, input, settings);
      const { name, label } = account.provider;
      context.degrade(`provider:${name}`, [`${label} answered.`, ...failures.map(({ summary }) => summary)].join(" "));
      return hits;
    } catch (error) {
      if (!(error instanceof SkillError) || context.signal.aborted) throw error;
      failures.push(error);
    }
  }
  // As permission_denied, a spare provider's stale key would wipe what the first one left in the cache.
  throw new SkillError("no_fallback", failures.map(({ summary }) => summary).join(" "));
}
nextProvider.applies = (config: Context["config"]) => readSettings(config).accounts.length > 1;
nextProvider.cacheable = true;

export const sources = { next_provider: nextProvider, local_backup: localBackup };

function waitOf(error: unknown): number | undefined {
  return error instanceof SkillError && error.retryable ? (error.details?.wait as number | undefined) : undefined;
}
