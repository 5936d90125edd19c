// Shared by the server's own tests.
import { once } from "node:events";
import { request as httpRequest, type IncomingHttpHeaders } from "node:http";
import { connect, type Socket } from "node:net";
import { createRuntime, defineSkill, type RuntimeOptions, type Skill } from "@skills/core";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { onTestFinished } from "vitest";
import { type ApiOptions, createApi, type Handler, listen, type Listening, type ListenOptions } from "../src/index.js";

export const TOKEN = "a-token-of-these-tests-0123";
export const JSON_TYPE = { "content-type": "application/json" };
export const STREAM = { accept: "text/event-stream" };
export const byHeader = (request: Request): string | null => request.headers.get("x-user");

export function skill(name: string, fields: object = {}): Skill {
  const runs = "steps" in fields ? {} : { execute: () => name };
  return defineSkill({ name, description: `The ${name} skill.`, safety_tags: [], ...runs, ...fields }) as Skill;
}

export const double = skill("double", {
  parameters: { n: { type: "integer" } },
  output: { type: "integer" },
  execute: (_: unknown, { n }: { n: number }) => n * 2,
});

/** A skill whose calls go on until the test releases them. */
export function holding(): { hold: Skill; signals: AbortSignal[]; release(): void } {
  const signals: AbortSignal[] = [];
  let release!: () => void;
  const released = new Promise<string>((resolve) => (release = () => resolve("released")));
  const execute = ({ signal }: { signal: AbortSignal }): Promise<string> => (signals.push(signal), released);
  return { hold: skill("hold", { execute }), signals, release };
}

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  // oxlint-disable-next-line typescript/no-explicit-any -- tests read any field
  body: any;
}

export interface Client {
  send(method: string, path: string, headers?: object, body?: string | Buffer): Promise<Answer>;
  get(path: string, headers?: object): Promise<Answer>;
  post(path: string, value: unknown, headers?: object): Promise<Answer>;
  open(path: string, value: unknown, headers?: object, signal?: AbortSignal): Promise<Response>;
  /** A connection on which this text has been sent. */
  raw(text: string): Promise<Socket>;
}

/** On node:http, since fetch will not set Host. */
export function clientOf(url: string): Client {
  const send: Client["send"] = async (method, path, headers, body) => {
    const [response] = await once(
      httpRequest(url, { path, method, headers: { ...headers }, agent: false }).end(body),
      "response",
    );
    const text = Buffer.concat(await response.toArray()).toString();
    const isJson = text && response.headers["content-type"] === "application/json";
    return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  };
  return {
    send,
    get: (path, headers) => send("GET", path, headers),
    post: (path, value, headers) => send("POST", path, { ...JSON_TYPE, ...headers }, JSON.stringify(value)),
    open: (path, value, headers, signal) =>
      fetch(url + path, { method: "POST", headers: { ...JSON_TYPE, ...headers }, body: JSON.stringify(value), signal }),
    async raw(text) {
      const socket = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => {});
      onTestFinished(() => void socket.destroy());
      await once(socket, "connect");
      socket.write(text);
      return socket;
    },
  };
}

export function postHead(path: string, ...lines: string[]): string {
  return [`POST ${path} HTTP/1.1`, "host: localhost", "content-type: application/json", ...lines, "", ""].join("\r\n");
}

export type Served = Listening & Client & { errors: unknown[] };

export async function serveHandler(handler: Handler, options?: ListenOptions): Promise<Served> {
  const errors: unknown[] = [];
  const server = await listen(handler, { token: null, onError: (error) => errors.push(error), ...options });
  onTestFinished(async () => void (await server.close({ drainMs: 0 }).catch(() => {})));
  return { ...server, ...clientOf(server.url), errors };
}

export function serve(
  given: RuntimeOptions | RuntimeOptions["skills"],
  options?: ListenOptions & Partial<ApiOptions>,
): Promise<Served> {
  const runtime = createRuntime(Array.isArray(given) ? { skills: given } : (given as RuntimeOptions));
  return serveHandler(createApi({ runtime, ...options }), options);
}

/** Every event, as an independent parser reads it. */
export async function eventsOf(response: Response): Promise<[string, Answer["body"]][]> {
  const events: [string, unknown][] = [];
  const parsed = response.body!.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  for await (const { event, data } of parsed) events.push([event!, JSON.parse(data)]);
  return events;
}
