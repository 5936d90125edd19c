import type { JsonSchema } from "@skills/core";
import type { Digest } from "./digest.js";
import type { Context, Output } from "./dist/types.js";

interface Reply {
  tags: { id: number; tags: string[] }[];
  themes: Output["themes"];
}

const MOST = 5;
const listOf = (items: JsonSchema, maxItems: number): JsonSchema => ({ type: "array", items, maxItems });
const objectOf = (properties: Record<string, JsonSchema>): JsonSchema => ({
  type: "object",
  properties,
  required: Object.keys(properties),
});
/** Looser than the prompt, as a surplus is cheaper to cut than to ask again about. The bounds stop a model that loops. */
const REPLY = objectOf({
  tags: listOf(objectOf({ id: { type: "integer" }, tags: listOf({ type: "string", maxLength: 80 }, 2 * MOST) }), 20),
  themes: listOf(
    objectOf({ theme: { type: "string", maxLength: 200 }, sources: listOf({ type: "integer" }, 20) }),
    2 * MOST,
  ),
});

/** The model's tags and themes, without anything that it says of a source that it was not shown. */
export async function askForThemes(context: Context, digests: Digest[]): Promise<Pick<Output, "sources" | "themes">> {
  const language = mainLanguage(digests);
  const fields = {
    lines: digests.map(lineOf),
    language,
    language_name: new Intl.DisplayNames("en", { type: "language" }).of(language),
  };
  const reply = await context.generate<Reply>(fields, { schema: REPLY });

  const sources = digests.map(({ entry }) => {
    const tags = new Set(
      reply.tags
        .find(({ id }) => id === entry.id)
        ?.tags.map(tidy)
        .filter(Boolean),
    );
    return tags.size > 0 ? { ...entry, tags: [...tags].slice(0, MOST) } : entry;
  });
  const themes = new Map<string, Output["themes"][number]>();
  for (const { theme: written, sources: cited } of reply.themes) {
    const [theme, real] = [tidy(written), sources.map(({ id }) => id).filter((id) => cited.includes(id))];
    if (theme && real.length > 1 && !themes.has(theme.toLowerCase()))
      themes.set(theme.toLowerCase(), { theme, sources: real });
  }
  return { sources, themes: [...themes.values()].slice(0, MOST) };
}

function lineOf({ entry: { id, title, summary }, keyPoints }: Digest): string {
  // A source must not be able to close the tag that marks it as data.
  return JSON.stringify({ id, title, summary, key_points: keyPoints }).replaceAll("<", "‹");
}

function mainLanguage(digests: readonly Digest[]): string {
  const languages = digests.map(({ language }) => language);
  const uses = (language: string) => languages.filter((other) => other === language).length;
  return languages.toSorted((a, b) => uses(b) - uses(a))[0]!;
}

function tidy(phrase: string): string {
  return phrase.replace(/\s+/g, " ").trim();
}
