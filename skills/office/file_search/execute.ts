import { dirname } from "node:path";
import { SkillError } from "@skills/core";
import type { Context, Input, Output } from "./dist/types.js";
import { gather } from "./gather.js";
import { passageAt } from "./passage.js";
import { parseQuery } from "./query.js";
import { type Match, rank } from "./rank.js";

const MAX_LISTED = 20;
/** Leaves a minute of the skill's timeout for the file in hand and for the ranking. */
const MAX_READ_SECONDS = 240;

export default async function execute(context: Context, input: Input): Promise<Output> {
  const query = parseQuery(input.query);
  const scope = { folder: input.folder || undefined, type: input.file_type, readFor: readSeconds(context) * 1000 };
  const { found, total, unreadable, postponed } = await gather(context.tools.files, scope, query);

  if (postponed > 0) {
    const reason = `Time ran out, so ${postponed} of ${total} files were matched by name and path only.`;
    context.degrade("names_only", `${reason} Search again to read on.`);
  }
  if (unreadable.length > MAX_LISTED) {
    context.degrade("unreadable", `${unreadable.length} files were unreadable. The first ${MAX_LISTED} are listed.`);
  }
  const matches = rank(found, query, total, MAX_LISTED + 1);
  return {
    results: await Promise.all(matches.slice(0, MAX_LISTED).map((match) => toResult(context, match))),
    more: matches.length > MAX_LISTED,
    unreadable: unreadable.slice(0, MAX_LISTED),
  };
}

async function toResult({ tools }: Context, { file, at, hasText }: Match): Promise<Output["results"][number]> {
  // The text comes from the cache. A file that has gone since the scan is left without a passage.
  const document = hasText ? await tools.files.read(file.path).catch(() => undefined) : undefined;
  return { ...file, folder: dirname(file.path), passage: passageAt(document?.text ?? "", at) };
}

function readSeconds({ config }: Context): number {
  const { read_seconds: seconds = MAX_READ_SECONDS, ...others } = config;
  const [unknown] = Object.keys(others);
  if (unknown)
    throw new SkillError("invalid_settings", `file_search has no setting ${unknown}. Its only one is read_seconds.`);
  if (typeof seconds === "number" && seconds >= 0 && seconds <= MAX_READ_SECONDS) return seconds;
  const message = `The file_search setting read_seconds is "${seconds}". Give a number from 0 to ${MAX_READ_SECONDS}.`;
  throw new SkillError("invalid_settings", message);
}
