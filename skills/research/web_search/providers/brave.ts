import type { Fault, Provider } from "./provider.js";
import { hitsAt, saysNoHits } from "./reply-shape.js";

/** Brave answers 422 to any other `search_lang`. */
const LANGUAGES = new Set(
  `ar bg bn ca cs da de en en-gb es et eu fi fr gl gu he hi hr hu is it jp kn ko lt lv ml mr ms nb nl pa pl pt-br pt-pt
  ro ru sk sl sr sv ta te th tr uk vi zh-hans zh-hant`.split(/\s+/),
);
/** What a reply may hold when it has no web results. */
const OTHER_PARTS = "mixed news videos discussions faq infobox locations summarizer rich".split(" ");

export const brave: Provider = {
  name: "brave",
  label: "Brave",
  needs: "api_key",
  takes: (query) => query.length <= 400 && query.split(" ").length <= 50,
  request: ({ query, count, region, language, key }) => ({
    url: "https://api.search.brave.com/res/v1/web/search",
    headers: { accept: "application/json", "x-subscription-token": key },
    params: {
      q: query,
      count,
      country: region.toUpperCase(),
      search_lang: language && searchLanguage(language),
      text_decorations: false,
    },
  }),
  fault({ status, headers }, { error }) {
    const { code, detail: said } = Object(error);
    if (code === "SUBSCRIPTION_TOKEN_INVALID") return { kind: "denied", said };
    if (code === "QUOTA_LIMITED" || code === "USAGE_LIMIT_EXCEEDED") return { kind: "quota", said };
    if (status === 429) return { ...spentWindow(headers), said };
    return status === 400 || status === 422 ? { kind: "refused", said } : undefined;
  },
  hits(body) {
    if (saysNoHits(body, "query", OTHER_PARTS)) return [];
    return hitsAt(body, "web.results", { title: "title", link: "url", snippet: "description", date: "page_age" });
  },
};

function searchLanguage(locale: Intl.Locale): string | undefined {
  const { language, script, region } = locale.maximize();
  const names = language === "ja" ? ["jp"] : [`${language}-${script}`, `${language}-${region}`, language];
  return names.map((name) => name.toLowerCase()).find((name) => LANGUAGES.has(name));
}

/** Each header has one value for each window: the second's, then the month's. A limit of 0 means none. */
function spentWindow(headers: Record<string, string>): Fault {
  const valuesOf = (name: string) => headers[`x-ratelimit-${name}`]?.split(",").map(Number) ?? [];
  if (valuesOf("remaining")[1] === 0 && valuesOf("limit")[1] !== 0) return { kind: "quota" };
  return { kind: "rate", seconds: valuesOf("reset")[0] ?? 1 };
}
