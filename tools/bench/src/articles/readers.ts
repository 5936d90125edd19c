import { Readability } from "@mozilla/readability";
import { createRuntime } from "@skills/core";
import { createHttp } from "@skills/http";
import webFetchArticle from "@skills/web-fetch-article";
import { decodeBuffer } from "encoding-sniffer";
import { parseHTML } from "linkedom";

/** From a URL to the article's text. */
export type Reader = (url: string) => Promise<string>;

/** Both fetch with the same client, so that they differ only in extraction and in our runtime's checks. */
export function createReaders(): Record<string, Reader> {
  const http = createHttp({ allowHosts: ["127.0.0.1"] });
  const runtime = createRuntime({ skills: [webFetchArticle], tools: { http } });
  return {
    async web_fetch_article(url) {
      const { output } = await runtime.run("web_fetch_article", { url });
      return (output as { content: string }).content;
    },
    async "Readability with linkedom"(url) {
      const { body, charset } = await http.request(url);
      const html = decodeBuffer(body, {
        transportLayerEncodingLabel: charset,
        defaultEncoding: "utf-8",
        maxBytes: 65_536,
      });
      return new Readability(parseHTML(html).document, { serializer: textOf }).parse()?.content ?? "";
    },
  };
}

/** Readability's own `textContent` runs the words of adjacent blocks together, which would lower its score unfairly. */
function textOf(article: ReturnType<typeof parseHTML>["document"]["body"]): string {
  for (const block of article.querySelectorAll("p, div, br, li, td, th, h2, h3, h4, h5, h6")) block.after("\n");
  return article.textContent;
}
