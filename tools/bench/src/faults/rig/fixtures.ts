import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo, Server } from "node:net";
import { dirname, join } from "node:path";
import type { Model } from "@skills/core";

export function writeFiles(root: string, files: Record<string, string | Buffer>): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

/** Each file's path and text. */
export function readFiles(root: string): [string, string][] {
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => [join(parentPath, name), readFileSync(join(parentPath, name), "utf8")]);
}

export function skillFiles(name: string, code: string, yaml = ""): Record<string, string> {
  return {
    [`skills/${name}/SKILL.yaml`]: `name: ${name}\ndescription: Part of a fault run.\n${yaml}\n`,
    [`skills/${name}/execute.js`]: `export default async (context, input) => { ${code} };\n`,
  };
}

/** Gives `127.0.0.1:PORT`. The server does not keep the process alive. */
export async function onLoopback(server: Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export function serveHttp(listener: RequestListener): Promise<string> {
  return onLoopback(createServer(listener));
}

const PARAGRAPH = "Green tea is made from leaves that are heated soon after picking, so that they do not oxidise.";
export const ARTICLE = `<title>Green tea</title><article>${Array.from(
  { length: 40 },
  (_, at) => `<p>${PARAGRAPH} Growers in district ${at} pick them in spring.</p>`,
).join("")}</article>`;

/** Calls one skill about tea, then answers with the owners that the result names. It remembers nothing. */
export function modelCalling(skill: string): Model {
  return {
    available: true,
    async chat({ messages }) {
      const result = messages.find(({ role }) => role === "tool");
      const call = { id: "call_1", name: skill, arguments: '{"text": "tea"}' };
      const owners = result?.content.match(/<\w+>/g);
      const message = result ? { content: `It is of ${owners ?? "nobody"}.` } : { content: "", toolCalls: [call] };
      const usage = { inputTokens: 1, outputTokens: 1 };
      return { message: { role: "assistant", ...message }, truncated: false, model: "scripted", usage };
    },
  };
}
