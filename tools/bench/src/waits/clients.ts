// Clients of the two servers, with as little of their own in the figures as may be.
import type { ChildProcess } from "node:child_process";
import { type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import { clientOf } from "../peers/measure-mcp.js";

/** A GET, or with a body a POST. It throws for any status but 200. */
export async function askHttp(url: URL, body?: object, headers = {}): Promise<unknown> {
  const options = { method: body ? "POST" : "GET", headers: { "content-type": "application/json", ...headers } };
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    request(url, options, resolve).on("error", reject).end(JSON.stringify(body)),
  );
  const answer = await json(response);
  if (response.statusCode !== 200) throw new Error(`${url}: ${JSON.stringify(answer)}`);
  return answer;
}

/** Goes as far as the tool list. The function that it gives calls a tool, and returns what the run says of itself. */
export async function openMcp(server: ChildProcess): Promise<(name: string, input: object) => Promise<unknown>> {
  const { ask, notify } = clientOf(server, "mcp");
  const clientInfo = { name: "waits", version: "1" };
  await ask("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
  notify("notifications/initialized");
  await ask("tools/list", {});
  return async (name, input) => {
    const result = Object(await ask("tools/call", { name, arguments: input }));
    if (result.isError) throw new Error(`${name}: ${result.content[0].text}`);
    return result._meta["agent-skills/run"];
  };
}
