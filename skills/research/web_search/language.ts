import type { Region } from "./providers/provider.js";

/** The language that a query's script gives away. Latin letters give none, so each provider's own default applies. */
export function languageOf(query: string, region: Region): Intl.Locale | undefined {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(query)) return new Intl.Locale("ja");
  if (/\p{sc=Hangul}/u.test(query)) return new Intl.Locale("ko");
  if (/\p{sc=Han}/u.test(query)) return new Intl.Locale(region === "jp" ? "ja" : "zh");
  return undefined;
}

/** The form that Google and SearXNG take, where Chinese is named by its country. */
export function countryTag(locale: Intl.Locale): string {
  if (locale.language !== "zh") return locale.language;
  return locale.maximize().script === "Hant" ? "zh-TW" : "zh-CN";
}
