import { SkillError, survivable } from "@skills/core";
import { type Digest, digestOf } from "./digest.js";
import type { Context, Input, Output } from "./dist/types.js";
import { askForThemes } from "./model-themes.js";
import { readSource } from "./read-source.js";
import { sharedPhrases } from "./shared-phrases.js";
import { type Source, sourceOf } from "./source.js";

export default async function execute(context: Context, input: Input): Promise<Output> {
  const sources = input.sources.map(sourceOf);
  const skipped: Output["skipped"] = [];
  const failures: SkillError[] = [];

  function fail({ id, link }: Source, thrown: unknown): undefined {
    const error = survivable(thrown);
    failures.push(error);
    skipped.push({ id, link, reason: error.summary });
    context.degrade("skipped_source", `Source ${id} was left out. ${error.summary}`);
  }

  const readings = await Promise.all(
    sources.map((source) => readSource(context, source, input.snippets_only).catch((error) => fail(source, error))),
  );
  const summarizing = sources.map((source, at) => {
    const reading = readings[at];
    if (!reading) return undefined;
    // Two copies of one text would make a theme of everything in it.
    const first = readings.findIndex((other) => other?.text === reading.text);
    if (first === at) return digestOf(context, source, reading).catch((error) => fail(source, error));
    skipped.push({ id: source.id, link: source.link, reason: `It repeats source ${first + 1}.` });
    return undefined;
  });
  const digests = (await Promise.all(summarizing)).filter((digest) => digest !== undefined);
  skipped.sort((a, b) => a.id - b.id);

  if (digests.length > 0) return { ...(await relate(context, digests)), skipped };
  if (failures.length === 0) return { sources: [], themes: [], skipped };
  const reasons = skipped.map(({ id, reason }) => `Source ${id}: ${reason}`).join(" ");
  const retryable = failures.some((error) => error.retryable);
  throw new SkillError("no_readable_source", `No source could be read. ${reasons}`, {
    retryable,
    details: { skipped },
  });
}

/** Not a rung of the ladder, which would read and summarize every source again. */
async function relate(context: Context, digests: Digest[]): Promise<Pick<Output, "sources" | "themes">> {
  try {
    return await askForThemes(context, digests);
  } catch (error) {
    context.degrade("shared_phrases", `Tags and themes are the sources' own phrases. ${survivable(error).summary}`);
    return { sources: digests.map(({ entry }) => entry), themes: sharedPhrases(digests) };
  }
}
