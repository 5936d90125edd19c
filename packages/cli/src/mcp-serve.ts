import { once } from "node:events";
import { statSync } from "node:fs";
import { createMcpHandler, type McpOptions, serveMcpStdio, type Stdio } from "@skills/connect/mcp";
import { messageOf, suggest } from "@skills/core/tooling";
import { type Arguments, UsageError } from "./arguments.js";
import { note, paint } from "./print/terminal.js";
import { openProject, type Project } from "./project.js";
import { safetyOf } from "./supervise.js";

const PORT = 8788;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/** Serves until the client leaves or a signal comes: on `stdio`, or without it over HTTP. */
export async function serveProject(given: Arguments, stdio: Stdio | undefined): Promise<void> {
  enterProject(given.value("project"));
  const needs = given.words.length > 0 && given.value("scene") === undefined ? given.words : undefined;
  const project = await openProject(given, { payloads: false, needs });
  const options = await optionsOf(given, project);

  const stop = new AbortController();
  for (const signal of SIGNALS) process.on(signal, () => stop.abort());
  // One skill's stray rejection must not end every other call.
  process.on("uncaughtException", (error) => warn(`A skill left an error unhandled: ${messageOf(error)}`));

  if (stdio) {
    if (Object(stdio.input).isTTY) note("Waiting for an MCP client on standard input. Stop with Ctrl+C.");
    return serveMcpStdio({ ...options, stdio, signal: stop.signal });
  }
  await serveHttp(given, project, options, stop.signal);
}

async function serveHttp(
  given: Arguments,
  { settings }: Project,
  options: McpOptions,
  stop: AbortSignal,
): Promise<void> {
  const { mcp = {} } = settings;
  const port = given.value("port") ?? String(mcp.port ?? PORT);
  if (!/^\d+$/.test(port)) throw new UsageError(`--port is "${port}", but must be a number such as ${PORT}.`);
  const [{ listen }, handler] = await Promise.all([import("@skills/server"), createMcpHandler(options)]);
  const server = await listen(
    (request, context) =>
      /^\/(mcp\/?)?$/.test(new URL(request.url).pathname)
        ? handler.fetch(request, context)
        : Response.json({ error: { code: "not_found", message: "MCP is served at /mcp." } }, { status: 404 }),
    {
      host: given.value("host") ?? mcp.host,
      port: Number(port),
      allowedHosts: mcp.allowed_hosts,
      allowedOrigins: mcp.allowed_origins,
      onError: (error) => warn(messageOf(error)),
    },
  );
  note(`Serving MCP at ${server.url}/mcp. Stop with Ctrl+C.`);
  if (!stop.aborted) await once(stop, "abort");
  // The first signal lets the calls in hand finish, and a second cancels them.
  for (const signal of SIGNALS) process.on(signal, () => server.close({ drainMs: 0 }));
  await server.close();
  await handler.close();
}

/** A desktop client starts its servers in a folder of its own choosing. */
function enterProject(folder: string | undefined): void {
  if (folder === undefined) return;
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`--project is "${folder}", which is not a folder. Give the project's full path.`);
  }
  process.chdir(folder);
}

async function optionsOf(given: Arguments, { runtime, settings, skill }: Project): Promise<McpOptions> {
  const { mcp = {} } = settings;
  const loaded = runtime.list({ safety: "open" }).map((listing) => listing.skill.name);
  if (loaded.length === 0) warn(`There are no skills in ${process.cwd()}. Name the project's folder with --project.`);
  for (const name of (given.words.length === 0 && mcp.approved) || []) {
    if (!loaded.includes(name)) warn(`mcp.approved lists ${name}, which is not a skill here.${suggest(name, loaded)}`);
  }

  // A choice on the command line replaces the whole choice in the settings.
  const chosen = given.words.length > 0 || given.value("scene") !== undefined;
  const names = (chosen ? given.words : (mcp.skills ?? [])).map((name) => skill(name).name);
  const sceneName = chosen ? given.value("scene") : mcp.scene;
  const options: McpOptions = {
    runtime,
    skills: chosen || mcp.skills ? names : undefined,
    safety: safetyOf(given),
    approved: given.has("yes") || mcp.approved,
    secret: process.env.AGENT_SKILLS_MCP_SECRET || undefined,
    onError: (error) => warn(error.name === "ZodError" ? "A message was not JSON-RPC." : messageOf(error)),
  };
  if (sceneName !== undefined) {
    const { membership, sceneOf } = await import("@skills/agent");
    const scene = sceneOf(sceneName, settings.scenes);
    const inScene = membership(scene);
    options.skills = (listing) => inScene(listing.skill) || names.includes(listing.skill.name);
    options.instructions = scene.instructions;
  }
  if (given.value("search") ? given.has("search") : mcp.search) options.search = await searchOf({ settings });
  return options;
}

/** The same ranking as `find`, with the same embedder and stored vectors. */
async function searchOf({ settings }: Pick<Project, "settings">): Promise<McpOptions["search"]> {
  const { createShortlist } = await import("@skills/agent");
  const { createEmbedder } = await import("@skills/model");
  const { openState } = await import("./state.js");
  const { base_url: baseUrl = settings.model?.base_url, model, local, pooling } = settings.embedding ?? {};
  const embedder = createEmbedder({ baseUrl, model, local, pooling });
  return (skills) => createShortlist(skills, { embedder, store: openState().vectors, onWarning: warn });
}

function warn(text: string): void {
  note(paint("yellow", "Warning: "), text);
}
