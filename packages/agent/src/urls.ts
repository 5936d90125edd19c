const URL_TEXT = /https?:\/\/[^\s<>"`\u3000-\u303f\uff00-\uff65“”‘’…]+/gi;
const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** A host alone, a file's ending or an id: what a URL is far likelier to end with than to continue in Chinese. */
const LOOKS_WHOLE = /^https?:\/\/[^/]+$|\.[a-z]{2,5}$|\d{5}$/i;

/** The URLs in a request, and the request with the word "url" in their place. */
export function splitUrls(request: string): { urls: string[]; text: string } {
  const urls: string[] = [];
  const text = request.replace(URL_TEXT, (found, at: number) => {
    // Chinese has no spaces, so the sentence may run straight on from the URL; but a URL may hold Chinese too.
    const inSentence = CJK.test(request[at - 1] ?? "") || found.length === request.trim().length;
    const cut = found.search(CJK);
    const head = found.slice(0, Math.max(cut, 0));
    const runsOn = cut > 0 && (LOOKS_WHOLE.test(head) || (inSentence && /[a-z\d,;]$/i.test(head)));
    const url = withoutPunctuation(runsOn ? head : found);
    urls.push(url);
    return ` url ${found.slice(url.length)}`;
  });
  return { urls: [...new Set(urls)], text };
}

export function withoutPunctuation(url: string): string {
  const count = (sign: string): number => url.split(sign).length - 1;
  const unopened: Record<string, number> = { ")": count(")") - count("("), "]": count("]") - count("[") };
  let end = url.length;
  while (/[.,;:!?']/.test(url[end - 1]!) || (unopened[url[end - 1]!] ?? 0) > 0) {
    end--;
    if (url[end]! in unopened) unopened[url[end]!]!--;
  }
  return url.slice(0, end);
}
