// Requests a second of the server's own CPU, beside bare node:http. After a build: node test-support/speed.js
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { createRuntime, createTraceFiles, defineSkill } from "@skills/core";
import { createApi, listen } from "../dist/index.js";

const TOKEN = "a-token-for-this-measurement";
const RUN = "/skills/skill_7/run";
const CASES = [
  { name: "bare node:http", bare: true, path: RUN },
  ...[20, 2000].flatMap((skills) => [
    { name: "run", skills, path: RUN },
    { name: "run, with hooks", skills, path: RUN, hooks: true },
    { name: "run, traced to disk", skills, path: RUN, traced: true, count: 2000 },
    { name: "run, streamed", skills, path: RUN, accept: "text/event-stream", count: 2000 },
    { name: "list", skills, path: "/skills", count: 40_000 / Math.sqrt(skills) },
    { name: "list, with hooks", skills, path: "/skills", hooks: true, count: 100_000 / skills },
    { name: "OpenAPI, with hooks", skills, path: "/openapi.json", hooks: true, count: 40_000 / skills },
  ]),
];

if (process.send) await serve(CASES[process.argv[2]], process.argv[3]);
else {
  const wanted = new RegExp(process.argv[2] ?? "");
  for (const [at, each] of CASES.entries()) {
    const label = `${each.name}${each.skills ? `, ${each.skills} skills` : ""}`;
    if (wanted.test(label)) process.stdout.write(`${label}: ${await measure(at, each)}\n`);
  }
}

async function serve({ bare, skills: length, hooks, traced }, folder) {
  process.on("message", () => process.send(process.cpuUsage())).on("disconnect", () => process.exit());
  if (bare) {
    const server = createServer((incoming, response) => {
      let body = "";
      incoming.on("data", (chunk) => (body += chunk));
      incoming.on("end", () => response.end(JSON.stringify({ output: JSON.parse(body).n * 2 })));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    return process.send(`http://127.0.0.1:${server.address().port}`);
  }
  const skills = Array.from({ length }, (_, at) =>
    defineSkill({
      name: `skill_${at}`,
      description: "Use when a whole number must be doubled. Returns the product. Do not use for fractions.",
      safety_tags: [],
      parameters: { n: { type: "integer" } },
      output: { type: "integer" },
      execute: (_context, { n }) => n * 2,
    }),
  );
  const stores = { traces: traced && createTraceFiles(folder) };
  const runtime = createRuntime({ skills, stores, allow: hooks && (({ skill }) => skill.name !== "skill_0") });
  const authenticate = hooks && (({ headers }) => headers.get("x-user"));
  process.send((await listen(createApi({ runtime }), { token: TOKEN, authenticate })).url);
}

async function measure(at, { path, accept = "*/*", count = 8000 }) {
  const folder = mkdtempSync(join(tmpdir(), "speed-"));
  const server = fork(new URL(import.meta.url), [at, folder]);
  const [url] = await once(server, "message");
  const agent = new Agent({ keepAlive: true });
  const headers = { accept, authorization: `Bearer ${TOKEN}`, "content-type": "application/json", "x-user": "ann" };
  const [method, body] = path === RUN ? ["POST", '{"n":21}'] : ["GET"];

  /** The server's CPU seconds, once 16 connections have made `count` more requests. */
  async function secondsAfterLoad() {
    let left = count;
    async function work() {
      while (left-- > 0) {
        const [response] = await once(request(url + path, { method, headers, agent }).end(body), "response");
        const answer = await text(response);
        if (response.statusCode !== 200 || !answer.includes(body ? '"output":42' : "skill_7")) throw new Error(answer);
      }
    }
    await Promise.all(Array.from({ length: 16 }, work));
    server.send("usage");
    const [{ user, system }] = await once(server, "message");
    return (user + system) / 1e6;
  }
  const warm = await secondsAfterLoad();
  const spent = (await secondsAfterLoad()) - warm;
  agent.destroy();
  server.disconnect();
  await once(server, "exit");
  rmSync(folder, { recursive: true });
  return Math.round(count / spent);
}
