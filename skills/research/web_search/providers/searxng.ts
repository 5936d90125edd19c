import { countryTag } from "../language.js";
import type { Provider } from "./provider.js";
import { hitsAt } from "./reply-shape.js";

export const searxng: Provider = {
  name: "searxng",
  label: "SearXNG",
  needs: "url",
  takes: () => true,
  request: ({ query, region, language }) => ({
    // It has no public endpoint, so this origin is always replaced.
    url: "https://searxng.invalid/search",
    // A country can be given only as part of a language.
    params: {
      q: query,
      format: "json",
      language: language ? countryTag(language) : region === "us" ? "en-US" : undefined,
    },
  }),
  fault({ status }, { results, unresponsive_engines: silent, error }) {
    if (status === 403) return { kind: "denied", fix: "Add json to search.formats in its settings.yml." };
    if (status === 429) return { kind: "rate", fix: "Turn off its limiter, which allows four JSON requests an hour." };
    if (status === 400) return { kind: "refused", said: error };
    const foundNothing = Array.isArray(results) && results.length === 0;
    if (!foundNothing || !Array.isArray(silent) || silent.length === 0) return undefined;
    return {
      kind: "down",
      said: `its engines did not answer: ${silent.map((pair) => [pair].flat().join(" ")).join(", ")}`,
    };
  },
  hits: (body) => hitsAt(body, "results", { title: "title", link: "url", snippet: "content", date: "publishedDate" }),
};
