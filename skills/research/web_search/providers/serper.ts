import { countryTag } from "../language.js";
import type { Provider } from "./provider.js";
import { hitsAt } from "./reply-shape.js";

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
    if (status === 400) return { kind: /credit/i.test(String(said)) ? "quota" : "refused", said };
    return undefined;
  },
  hits: (body) => hitsAt(body, "organic", { title: "title", link: "link", snippet: "snippet", date: "date" }),
};
