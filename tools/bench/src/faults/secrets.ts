import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { inspect } from "node:util";
import { createAgent } from "@skills/agent";
import { connectMcpServers } from "@skills/connect/mcp";
import { createRuntime, defineSkill, type Model } from "@skills/core";
import { createHttp } from "@skills/http";
import { createModel } from "@skills/model";
import { createQueue } from "@skills/queue";
import researchNote from "@skills/research-note";
import scheduleNotice from "@skills/schedule-notice";
import sendEmail from "@skills/send-email";
import { createHandler } from "@skills/server";
import webSearch from "@skills/web-search";
import { ARTICLE, modelCalling, onLoopback, readFiles, serveHttp } from "./rig/fixtures.js";
import { cli } from "./rig/processes.js";
import { outcome, type Row, type Setting, Tally } from "./rig/scenario.js";
import { storesIn } from "./rig/shop.js";

/** Each key starts and ends with letters that no spelling changes, so either end gives a leak away. */
const keyOf = (name: string): string => `Zq7${name}/a+b=c&d"e-0123456789-Zq7End`;
const LEAK = /.{0,60}Zq7.{0,40}/;

/** How a provider may quote a key. */
const ECHOES: ((key: string) => string)[] = [
  (key) => key,
  encodeURIComponent,
  (key) => JSON.stringify({ sent: key }).replaceAll("/", "\\/"),
  (key) => `${key.slice(0, 14)}...`,
  // Across each point at which a message is cut.
  ...[140, 280, 560].map((length) => (key: string) => `${"x ".repeat(length / 2)}${key}`),
];

export default async function* secrets({ quick, folder }: Setting): AsyncIterable<Row> {
  const tally = new Tally();
  const look = (where: string, seen: string): void => tally.expect(!LEAK.test(seen), `${where}: ${LEAK.exec(seen)}`);
  process.env.FAULT_RUN_TOKEN = keyOf("Env");
  for (const [at, echo] of ECHOES.entries())
    await tryEcho(echo, join(folder, String(at)), !quick || at < 2, look, tally);
  delete process.env.FAULT_RUN_TOKEN;
  for (const [path, content] of readFiles(folder)) look(path, content);
  yield tally.row("Keys in the environment, settings, URLs and providers' errors", `${ECHOES.length} spellings`);
}

async function tryEcho(
  echo: (key: string) => string,
  home: string,
  withWorker: boolean,
  look: (where: string, seen: string) => void,
  tally: Tally,
): Promise<void> {
  const reached = new Set<string>();
  const refusal = (name: string): string => (reached.add(name), `Bad key ${echo(keyOf(name))}`);
  const site = await serveHttp(async (request, response) => {
    const [name, body] = [request.url!.split(/[/?]/)[1]!, await text(request)];
    if (name === "page") return void response.setHeader("content-type", "text/html").end(ARTICLE);
    if (name === "Model") look("A prompt", body);
    const message = refusal(name);
    response.writeHead(name === "Mcp" ? 500 : 401, { "content-type": "application/json" });
    response.end(JSON.stringify({ message, error: { message } }));
  });
  const mail = await smtpRefusing(() => refusal("Smtp"));
  const mcp = await connectMcpServers({
    remote: { url: `http://${site}/Mcp`, headers: { "x-api-key": keyOf("Mcp") } },
  });
  look("An MCP problem", inspect(mcp.problems));
  await mcp.close();

  const careless = defineSkill({
    name: "careless",
    description: "Quotes its keys.",
    parameters: { text: { type: "string" } },
    execute(context) {
      for (const name of ["Env", "Config"]) context.defer(() => Promise.reject(new Error(refusal(name))));
      throw new Error(`${refusal("Config")} ${refusal("Env")}`);
    },
  });
  const scripted = modelCalling("careless");
  const watched: Model = {
    ...scripted,
    chat: (request) => (look("A prompt", JSON.stringify(request.messages)), scripted.chat(request)),
  };
  const stores = storesIn(home);
  const open = (model: Model) =>
    createRuntime({
      skills: [webSearch, sendEmail, researchNote, scheduleNotice, careless],
      tools: { model, http: createHttp({ allowHosts: [site] }), queue: createQueue({ home }) },
      config: {
        web_search: { serper_api_key: keyOf("Search"), serper_url: `http://${site}/Search` },
        send_email: { url: `smtp://ann:${encodeURIComponent(keyOf("Smtp"))}@${mail}`, from: "ann@example.org" },
        careless: { api_key: keyOf("Config") },
      },
      stores,
      payloads: true,
      safety: "open",
    });
  const runtime = open(createModel({ baseUrl: `http://${site}/Model`, apiKey: keyOf("Model"), model: "any" }));
  const handler = createHandler({ runtime, traces: stores.traces, authenticate: () => "ann" });
  const inUrl = encodeURIComponent(keyOf("Url"));
  const calls: [string, object][] = [
    ["web_search", { query: "green tea" }],
    ["send_email", { to: ["bo@example.org"], subject: "Tea", body: "Tea." }],
    ["research_note", { url: `http://${site}/page?api_key=${inUrl}` }],
    ["research_note", { url: `http://ann:${inUrl}@${site}/page` }],
    ["research_note", { url: `http://${site}/Url?access_token=${inUrl}` }],
    ["careless", { text: "tea" }],
  ];
  for (const [skill, input] of calls) {
    look(`The result of ${skill}`, inspect(await outcome(runtime.run(skill, input)), { depth: 10 }));
    const init = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(input) };
    look(
      `The reply for ${skill}`,
      await (await handler(new Request(`http://localhost/skills/${skill}/run`, init))).text(),
    );
  }
  for (const each of [runtime, open(watched)]) {
    look(
      "An answer",
      inspect(await outcome(createAgent({ runtime: each, embedder: false }).ask("quote keys")), { depth: 10 }),
    );
  }
  await runtime.flush();
  if (withWorker) {
    await runtime.run("schedule_notice", { event: "Tea", time: "in 5 minutes" });
    const webhook = `http://${site}/Hook/${encodeURIComponent(keyOf("Hook"))}?token=${inUrl}`;
    const env = { AGENT_SKILLS_HOME: home, AGENT_SKILLS_NOTICE_WEBHOOK: webhook };
    look("The worker's log", inspect(await cli(["worker", "--once"], home, env)));
  }
  for (const name of ["Model", "Search", "Smtp", "Mcp", "Url", "Env", ...(withWorker ? ["Hook"] : [])]) {
    tally.expect(reached.has(name), `The provider ${name} was never asked, so nothing was tested.`);
  }
}

function smtpRefusing(why: () => string): Promise<string> {
  const server = createServer((socket) => {
    socket.write("220 ready\r\n");
    createInterface(socket)
      .on("error", () => {})
      .on("line", (line) =>
        socket.write(line.startsWith("EHLO") ? "250-ready\r\n250 AUTH PLAIN\r\n" : `535 ${why()}\r\n`),
      );
  });
  return onLoopback(server);
}
