import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createShortlist, type Findable, type ShortlistOptions } from "@skills/agent";
import { createEmbedder, type Embedder, type EmbedderOptions } from "@skills/model";
import { fieldsOf } from "../../../../packages/agent/src/shortlist/fields.js";
import { termsOf } from "../../../../packages/agent/src/shortlist/terms.js";
import { importIn, install } from "./peers.js";

/** Indexes a catalogue, and gives the function from a request to the names of its ten best skills. */
export type Searcher = (skills: Findable[]) => Promise<(request: string) => Promise<string[]>>;

const LIMIT = 10;

export function ours(options?: ShortlistOptions): Searcher {
  return async (skills) => {
    const shortlist = createShortlist(skills, options);
    await shortlist.prepare();
    return async (request) => (await shortlist.find(request, LIMIT)).map(({ name }) => name);
  };
}

/** It gets our stems, stop words, Chinese bigrams and parameter text, so only the ranking differs. The boosts are the best of four tried. */
export async function miniSearch(): Promise<Searcher> {
  const { MiniSearch } = await importIn(
    install("minisearch", { minisearch: "7.2.0" }),
    'export { default as MiniSearch } from "minisearch";',
  );
  return async (skills) => {
    const index = new MiniSearch({
      fields: ["name", "description", "parameters"],
      tokenize: (text: string) => termsOf(text),
      searchOptions: { boost: { name: 2, parameters: 0.5 } },
    });
    index.addAll(skills.map((skill, id) => ({ id, ...fieldsOf(skill, id) })));
    return async (request) =>
      index
        .search(request)
        .slice(0, LIMIT)
        .map(({ id }: { id: number }) => skills[id]!.name);
  };
}

/** The `search_tools` tool that Mastra gives a model, called with the request as its query. */
export async function mastra(): Promise<Searcher> {
  const folder = install("mastra", { "@mastra/core": "1.71.0" });
  const { ToolSearchProcessor } = await importIn(
    folder,
    'export { ToolSearchProcessor } from "@mastra/core/processors";',
  );
  return async (skills) => {
    const tools = Object.fromEntries(skills.map(({ name, description }) => [name, { id: name, description }]));
    const processor = new ToolSearchProcessor({ tools, search: { topK: LIMIT }, ttl: 0 });
    const step = await processor.processInputStep({ tools: {}, messageList: { addSystem() {} } });
    return async (query) =>
      (await step.tools.search_tools.execute({ query })).results.map(({ name }: Findable) => name);
  };
}

/** The workspace does not install the library for local models, so those run from a copy of @skills/model beside it. */
export async function embedderOf(options: EmbedderOptions): Promise<Embedder | undefined> {
  if (!options.local) return createEmbedder(options);
  const folder = install("transformers", { "@huggingface/transformers": "4.3.2" });
  cpSync(fileURLToPath(new URL("../../../../packages/model/dist", import.meta.url)), join(folder, "model"), {
    recursive: true,
  });
  return (await importIn(folder, 'export * from "./model/index.js";')).createEmbedder(options);
}
