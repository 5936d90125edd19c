// Over stdio the command starts twice, so this file imports little until it is the one that serves.
import { privateStdio } from "@skills/connect/mcp";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";

export default async function mcp(given: Arguments): Promise<Outcome> {
  const misplaced = ["host", "port"].find((flag) => given.value(flag) !== undefined && !given.has("http"));
  if (misplaced) throw new UsageError(`--${misplaced} is for HTTP. Add --http.`);
  const stdio = given.has("http") ? undefined : await privateStdio();
  const { serveOnHttp, serveOnStdio } = await import("../serving/mcp-serve.js");
  await (stdio ? serveOnStdio(given, stdio) : serveOnHttp(given));
  return { result: {}, text: "" };
}
