// Pages, a search engine, a model, a registry and a mail server, on loopback. Each answers at once.
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { paragraphs, times } from "./texts.js";

export const SUMMARY = {
  summary: "The town is changing its night buses.",
  key_points: ["Demand grew.", "Money is short.", "The survey advised new routes."],
  questions: ["Who pays for the routes?", "When do they start?", "Which stops will close?"],
};

/** By the first field that the skill's schema asks for. */
const REPLIES: Record<string, object> = {
  summary: SUMMARY,
  tags: { tags: [{ id: 1, tags: ["buses"] }], themes: [{ theme: "Night buses", sources: [1, 2] }] },
  highlights: { highlights: [{ text: "Shipped the export.", notes: [1] }], progress: [], risks: [], next_week: [] },
};

interface Mocks {
  url: string;
  env: Record<string, string>;
  close(): void;
}

export async function startMocks(): Promise<Mocks> {
  const web = createServer(async (request, response) => {
    const answer = await answerTo(request);
    const isPage = typeof answer === "string";
    response.writeHead(200, { "content-type": isPage ? "text/html" : "application/json" });
    response.end(isPage ? answer : JSON.stringify(answer));
  });
  const mail = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    onData: (stream, _, done) => void stream.on("end", done).resume(),
  });
  const [host, mailHost] = await Promise.all(
    [web, mail].map((server) => hostOf(server.listen(0, "127.0.0.1") as Server)),
  );
  const url = `http://${host}`;
  return {
    url,
    env: {
      AGENT_SKILLS_ALLOW_HOSTS: host!,
      AGENT_SKILLS_SUMMARY_DOMAINS: "127.0.0.1",
      AGENT_SKILLS_MODEL: "mock",
      OPENAI_API_KEY: "mock",
      OPENAI_BASE_URL: `${url}/v1`,
      SEARXNG_URL: url,
      SMTP_URL: `smtp://${mailHost}`,
      SMTP_FROM: "bench@example.org",
    },
    close: () => (web.close().closeAllConnections(), mail.close()),
  };
}

async function hostOf(server: Server): Promise<string> {
  await once(server, "listening");
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

async function answerTo(request: IncomingMessage): Promise<string | object> {
  const [, kind, first, second] = request.url!.split(/[/?]/);
  if (kind === "page") return pageOf(Number(first), Number(second));
  if (kind === "search") {
    const results = paragraphs(20).map((content, at) => ({
      title: `Buses ${at}`,
      url: `https://${at}.test/`,
      content,
    }));
    return { results };
  }
  if (kind === "registry") return { "dist-tags": { latest: "1.0.0" }, versions: { "1.0.0": { version: "1.0.0" } } };
  const prompt: string = Object(await json(request)).messages[0].content;
  const field = /"properties":\{"(\w+)"/.exec(prompt)![1]!;
  const message = { role: "assistant", content: JSON.stringify(REPLIES[field]) };
  return { choices: [{ message, finish_reason: "stop" }], usage: { prompt_tokens: 1, completion_tokens: 1 } };
}

/** An article among four times as many links as it has paragraphs. */
function pageOf(length: number, seed: number): string {
  const links = times(length * 4, (at) => `<li class="item"><a href="/topics/${at}">Topic ${at}</a></li>`);
  const text = paragraphs(length, seed).map((paragraph) => `<p>${paragraph}</p>`);
  return `<!doctype html><title>Night buses</title><nav><ul>${links.join("")}</ul></nav><article>${text.join("")}</article>`;
}
