// `npm start -- ARGS` runs `agent-skills ARGS`. With no arguments it asks for a note on the sample article.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { prepare, ROOT } from "./prepare.js";

prepare();
const args = process.argv.slice(2);
// Ctrl+C reaches the command too, which needs time for its cleanups.
process.on("SIGINT", () => {});
process.exitCode = await (args.length > 0 ? agentSkills(args) : askAboutSample());

async function askAboutSample() {
  const article = readFileSync(new URL("sample-article.html", import.meta.url));
  const server = createServer((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(article));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${Object(server.address()).port}`;
  const request = `Make a research note from http://${host}/retry-storms`;
  console.error(`$ agent-skills ask "${request}"\n`);

  const direct = [process.env.no_proxy ?? process.env.NO_PROXY, "127.0.0.1"].filter(Boolean).join(",");
  const code = await agentSkills(["ask", request], {
    AGENT_SKILLS_ALLOW_HOSTS: host,
    no_proxy: direct,
    NO_PROXY: direct,
  });
  server.close();
  console.error('\nNow try any page: npm start -- ask "https://… 帮我整理一份研究笔记"');
  return code;
}

/** @param {string[]} words */
async function agentSkills(words, env = {}) {
  const command = [join(ROOT, "packages/cli/bin/agent-skills.js"), ...words];
  const [code] = await once(
    spawn(process.execPath, command, { stdio: "inherit", env: { ...process.env, ...env } }),
    "exit",
  );
  return code ?? 1;
}
