import type { Provider } from "./provider.js";
import { hitsAt } from "./reply-shape.js";

const COUNTRIES = { cn: "china", us: "united states", jp: "japan" };
const FIELDS = { title: "title", link: "url", snippet: "content", date: "published_date", alwaysSnippets: true };

export const tavily: Provider = {
  name: "tavily",
  label: "Tavily",
  needs: "api_key",
  takes: (query) => query.length <= 400,
  request: ({ query, count, region, key }) => ({
    url: "https://api.tavily.com/search",
    headers: { authorization: `Bearer ${key}` },
    json: { query, max_results: count, country: COUNTRIES[region] },
  }),
  fault({ status }, { detail }) {
    const said: unknown = Object(detail).error;
    if (status === 432 || status === 433) return { kind: "quota", said };
    return status === 400 ? { kind: "refused", said } : undefined;
  },
  hits: (body) => hitsAt(body, "results", FIELDS).map((hit) => ({ ...hit, snippet: withoutMarkdown(hit.snippet) })),
};

/** Tavily's content is a part of the page, turned into Markdown. */
function withoutMarkdown(text: string): string {
  return text
    .replace(/!\[[^[\]]*\]\([^()]*\)/g, "")
    .replace(/\[([^[\]]*)\]\((?:https?:|[/#])[^()]*\)/g, "$1")
    .replace(/\*\*(?=\S)([^*]+)(?<=\S)\*\*/g, "$1")
    .replace(/^#{1,6} /gm, "");
}
