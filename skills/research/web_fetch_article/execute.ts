import { redact, SkillError } from "@skills/core";
import type { HttpResponse } from "@skills/http";
import { decodeBuffer } from "encoding-sniffer";
import type { Context, Input, Output } from "./dist/types.js";
import { extractArticle } from "./extract-article.js";

const HTML_TYPES = ["text/html", "application/xhtml+xml"];
/** The standard looks for a charset in the first kilobyte, but real pages declare it after long scripts. */
const CHARSET_SEARCH_BYTES = 256 * 1024;
/** Compressed data and images are full of these from the start. A page has at most a stray one. */
const CONTROL = /[^\P{Cc}\s\u007f-\u009f]/gu;

export default async function execute(context: Context, input: Input): Promise<Output> {
  const headers = { accept: `${HTML_TYPES.join(",")},*/*;q=0.1` };
  const response = await context.tools.http.request(input.url, { headers, allowDomains: input.allow_domains });
  // The output goes on to artifacts, the cache and prompts, where a key in the address must not.
  const url = redact(response.url);

  const article = extractArticle(htmlOf(response));
  if (article.content === "") {
    const message = `${url} has no article text. It may be empty, or need JavaScript or a login. Try another link.`;
    throw new SkillError("empty_content", message);
  }
  return { url, ...article, title: article.title || new URL(response.url).hostname };
}

function htmlOf({ url, mediaType, charset, body }: HttpResponse): string {
  const notHtml = (kind: string) =>
    new SkillError("unsupported_content", `${url} is ${kind}, not an HTML page. Give the link of a web page.`);
  if (mediaType && !HTML_TYPES.includes(mediaType)) throw notHtml(mediaType);

  const options = { transportLayerEncodingLabel: charset, defaultEncoding: "utf-8", maxBytes: CHARSET_SEARCH_BYTES };
  const html = decodeBuffer(body, options);
  if (!mediaType && /^\s*[^\s<]/.test(html)) throw notHtml("a file of no declared type");
  if ((html.slice(0, 1024).match(CONTROL)?.length ?? 0) > 8) throw notHtml("binary data");
  return html;
}
