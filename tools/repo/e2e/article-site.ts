import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { afterAll } from "vitest";

export const NOTE_TITLE = "# How retries turn a short outage into a long one";

/** Serves the sample article until the file's tests end. `env` lets the http tool reach it. */
export async function articleSite(): Promise<{ url: string; env: Record<string, string> }> {
  const article = readFileSync(new URL("../sample-article.html", import.meta.url));
  const server = createServer((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(article));
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => void server.close());
  const host = `127.0.0.1:${Object(server.address()).port}`;
  // pnpm's launcher sets NODE_PATH, through which a project would find this repository's packages.
  return { url: `http://${host}/retries`, env: { AGENT_SKILLS_ALLOW_HOSTS: host, NODE_PATH: "" } };
}
