import type { Provider } from "./provider.js";
import { hitsAt } from "./reply-shape.js";

export const wikipedia: Provider = {
  name: "wikipedia",
  label: "Wikipedia",
  takes: (query) => query.length <= 300,
  request: ({ query, count, language, contact }) => ({
    url: `https://${language?.language ?? "en"}.wikipedia.org/w/api.php`,
    // Wikimedia asks a client to name itself, and not to pose as a browser.
    headers: { "user-agent": `agent-skills-web-search/1${contact ? ` (${contact})` : ""}` },
    params: { action: "query", list: "search", srsearch: query, srlimit: count, srprop: "snippet", format: "json" },
  }),
  // Its errors come with status 200.
  fault(_response, { error }) {
    if (!error) return undefined;
    const { code, info: said } = Object(error);
    return { kind: /busy|backend|ratelimited|maxlag|internal/.test(code) ? "down" : "refused", said };
  },
  // A hit's timestamp is that of the page's last edit, so it is not given as a date.
  hits: (body, url) =>
    hitsAt(body, "query.search", { title: "title", link: "title", snippet: "snippet", alwaysSnippets: true }).map(
      (hit) => {
        const page = encodeURIComponent(hit.title.replace(/[ \p{Cs}]/gu, "_")).replace(/%2F|%3A/g, decodeURIComponent);
        return { ...hit, link: new URL(`../wiki/${page}`, url).href };
      },
    ),
};
