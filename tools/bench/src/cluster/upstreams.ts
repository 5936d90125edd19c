// What the workers talk to: a model, a search provider, a webhook and a mail server, which fail as the dice say.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { SMTPServer } from "smtp-server";
import { type Dice, pick } from "./dice.js";
import { linkOf, MARK, modelReply } from "./script.js";
import { Tally } from "./tally.js";

const FAULT_RATE = 0.1;
const FAULTS = ["hang", "reset", "429", "new shape"] as const;
/** How long a message is held before it is acknowledged, so that workers die with one delivered. */
const HOLD = 150;

/** Empty for a message that a killed worker left half sent. */
const whole = (stream: Readable): Promise<string> => text(stream).catch(() => "");

export interface Upstreams {
  env: Record<string, string>;
  secrets: string[];
  /** The faults that were dealt, by server. */
  faults: Record<"model" | "search" | "mail" | "webhook", Tally>;
  /** What really arrived, by the mark of its run. */
  emails: Tally;
  notices: Map<string, { id: string; may_be_repeat: boolean }[]>;
  close(): void;
}

export async function startUpstreams(dice: Dice): Promise<Upstreams> {
  const faults = { model: new Tally(), search: new Tally(), mail: new Tally(), webhook: new Tally() };
  const [tries, emails] = [new Tally(), new Tally()];
  const notices: Upstreams["notices"] = new Map();
  const [modelKey, searchKey] = [crypto.randomUUID(), crypto.randomUUID()];

  /** Only the first `most` tries of a run can fail. */
  function faultOf<T extends string>(server: keyof typeof faults, mark: string, kinds: readonly T[], most = Infinity) {
    const attempt = tries.add(`${server} ${mark}`);
    if (attempt > most || dice(server, mark, attempt) >= FAULT_RATE) return undefined;
    const fault = pick(dice("kind", server, mark, attempt), kinds);
    faults[server].add(fault);
    return fault;
  }

  async function answer(path: string, body: string, response: ServerResponse): Promise<unknown> {
    const mark = MARK.exec(body)![0];
    const server = path === "/hook" ? "webhook" : path.startsWith("/v1") ? "model" : "search";
    // A notice's later tries are minutes apart, which would only make the run long.
    const fault = server === "webhook" ? faultOf(server, mark, ["reset", "429"], 1) : faultOf(server, mark, FAULTS);
    const send = (status: number, json: object) =>
      response.writeHead(status, { "content-type": "application/json", "retry-after": "1" }).end(JSON.stringify(json));
    const quoted = server === "model" ? modelKey : searchKey;
    if (fault === "429") return send(429, { message: `Slow down, ${quoted}.`, error: { message: `Slow, ${quoted}.` } });
    if (server === "webhook") notices.set(mark, [...(notices.get(mark) ?? []), JSON.parse(body)]);
    await sleep(HOLD);
    if (fault === "hang") return undefined;
    if (fault === "reset") return response.socket?.resetAndDestroy();
    if (fault === "new shape") return send(200, { data: { items: [{ heading: mark }] } });
    if (server === "model") return send(200, modelReply(JSON.parse(body)));
    return send(200, { organic: [{ title: mark, link: linkOf(mark), snippet: "Found." }] });
  }
  const http = createServer(async (request, response) => {
    const body = await whole(request);
    if (body) await answer(request.url!, body, response);
  }).listen(0, "127.0.0.1");

  const smtp = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    async onData(stream, { remotePort }, done) {
      const mark = MARK.exec(await whole(stream))?.[0];
      if (!mark) return undefined;
      const fault = faultOf("mail", mark, ["451", "reset"]);
      if (fault === "451") return done(Object.assign(new Error("Try later."), { responseCode: 451 }));
      emails.add(mark);
      await sleep(HOLD);
      return fault ? sockets.get(remotePort)?.resetAndDestroy() : done();
    },
  }).on("error", () => {});
  const sockets = new Map<number, Socket>();
  const mail = smtp.listen(0, "127.0.0.1").on("connection", (socket) => sockets.set(socket.remotePort!, socket));

  await Promise.all([once(http, "listening"), once(mail, "listening")]);
  const [web, port] = [
    `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    (mail.address() as AddressInfo).port,
  ];
  return {
    env: {
      OPENAI_BASE_URL: `${web}/v1`,
      OPENAI_API_KEY: modelKey,
      AGENT_SKILLS_MODEL: "scripted",
      SERPER_URL: web,
      SERPER_API_KEY: searchKey,
      AGENT_SKILLS_NOTICE_WEBHOOK: `${web}/hook`,
      SMTP_URL: `smtp://127.0.0.1:${port}`,
      SMTP_FROM: "bench@example.org",
    },
    secrets: [modelKey, searchKey],
    faults,
    emails,
    notices,
    close() {
      http.close().closeAllConnections();
      smtp.close(() => {});
    },
  };
}
