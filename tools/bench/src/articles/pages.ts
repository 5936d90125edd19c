import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

interface Truth {
  articleBody?: string;
  mustContain?: string[];
  mustNotContain?: string[];
  contentType?: string;
}

export interface SavedPage extends Truth {
  id: string;
  html: Buffer;
}

/** Reads `truth.json` and `html/ID.html.gz` from a folder, in the order of their ids. */
export function loadPages(folder: string): SavedPage[] {
  const truths: Record<string, Truth> = JSON.parse(readFileSync(join(folder, "truth.json"), "utf8"));
  return Object.keys(truths)
    .sort()
    .map((id) => ({ ...truths[id], id, html: gunzipSync(readFileSync(join(folder, "html", `${id}.html.gz`))) }));
}

/** Serves each page on loopback at its index, for as long as the process has other work. */
export async function servePages(pages: readonly SavedPage[]): Promise<string> {
  const server = createServer((request, reply) => {
    const page = pages[Number(request.url!.slice(1))]!;
    reply.setHeader("content-type", page.contentType ?? "text/html; charset=utf-8").end(page.html);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
