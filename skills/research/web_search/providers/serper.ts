import { countryTag } from "../language.js";
import type { Provider } from "./provider.js";
import { hitsAt, saysNoHits } from "./reply-shape.js";

const FIELDS = { title: "title", link: "link", snippet: "snippet", date: "date" };
/** What a reply may hold when it has no web results. */
const OTHER_PARTS = "searchInformation knowledgeGraph answerBox peopleAlsoAsk relatedSearches".split(" ");

export const serper: Provider = {
  name: "serper",
  label: "Serper",
  needs: "api_key",
  takes: () => true,
  request: ({ query, count, region, language, key }) => ({
    url: "https://google.serper.dev/search",
    headers: { "x-api-key": key },
    // Google pages by tens, so the spare hits alone never ask for a second page.
    json: { q: query, gl: region, hl: language && countryTag(language).toLowerCase(), num: count > 15 ? 20 : 10 },
  }),
  fault({ status }, { message: said }) {
    if (status >= 400 && status < 500 && /\bcredits?\b|quota/i.test(String(said))) return { kind: "quota", said };
    return status === 400 ? { kind: "refused", said } : undefined;
  },
  hits: (body) => (saysNoHits(body, "searchParameters", OTHER_PARTS) ? [] : hitsAt(body, "organic", FIELDS)),
};
