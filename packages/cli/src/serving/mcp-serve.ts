import { statSync } from "node:fs";
import { createMcpHandler, type McpOptions, serveMcpStdio, type Stdio } from "@skills/connect/mcp";
import { messageOf, suggest } from "@skills/core/internal";
import { type Arguments, UsageError } from "../arguments.js";
import { guardsOf, outliveStrayErrors, portOf } from "./listening.js";
import { noteWarning } from "../print/problems.js";
import { note } from "../print/terminal.js";
import { openProject, type Project, type ProjectOptions } from "../project/project.js";
import { loadHooks } from "./serve-hooks.js";
import { readSettings } from "../settings/settings.js";
import { openLocalStore } from "../project/state.js";
import { safetyOf } from "../running/supervise.js";
import { untilStopped } from "./until-stopped.js";

/** Serves until the client leaves, or a signal comes. */
export async function serveOnStdio(given: Arguments, stdio: Stdio): Promise<void> {
  enterProject(given.value("project"));
  const options = await openServed(given);
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop.abort());
  if (Object(stdio.input).isTTY) note("Waiting for an MCP client on standard input. Stop with Ctrl+C.");
  await serveMcpStdio({ ...options, stdio, signal: stop.signal });
}

/** It takes the guards and hooks of `serve`, so that a project has one set of rules for the network. */
export async function serveOnHttp(given: Arguments): Promise<void> {
  enterProject(given.value("project"));
  const { mcp = {}, serve = {} } = await readSettings();
  const [host, port] = [given.value("host") ?? mcp.host, portOf(given) ?? mcp.port ?? 8788];
  const { authenticate, allow, approve, redact = true } = await loadHooks(serve.hooks);
  const options = await openServed(given, { payloads: serve.payloads ? redact : false, allow });

  const [{ listen }, handler] = await Promise.all([
    import("@skills/server"),
    createMcpHandler({ ...options, approve }),
  ]);
  const server = await listen(
    (request, context) =>
      /^\/(mcp\/?)?$/.test(new URL(request.url).pathname)
        ? handler.fetch(request, context)
        : Response.json({ error: { code: "not_found", message: "MCP is served at /mcp." } }, { status: 404 }),
    { host, port, authenticate, ...guardsOf(serve) },
  );
  const stopped = untilStopped(server);
  note(`Serving MCP at ${server.url}/mcp\n`, "Stop with Ctrl+C.");
  await stopped;
  await handler.close();
}

async function openServed(given: Arguments, options?: ProjectOptions): Promise<McpOptions> {
  const needs = given.words.length > 0 && given.value("scene") === undefined ? given.words : undefined;
  const served = await optionsOf(given, await openProject(given, { ...options, needs }));
  outliveStrayErrors();
  return served;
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
  // With skills named, some MCP servers were not asked, so this is not the whole catalogue.
  if (given.words.length === 0) {
    if (loaded.length === 0)
      noteWarning(`There are no skills in ${process.cwd()}. Name the project's folder with --project.`);
    for (const name of mcp.approved?.filter((each) => !loaded.includes(each)) ?? []) {
      noteWarning(`mcp.approved lists ${name}, which is not a skill here.${suggest(name, loaded)}`);
    }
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
    onError: (error) => noteWarning(messageOf(error)),
  };
  if (sceneName !== undefined) {
    const { membership, sceneOf } = await import("@skills/agent/internal");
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
  const embedder = (await import("../project/open-agent.js")).embedderOf(settings);
  return (skills) => createShortlist(skills, { embedder, store: openLocalStore("vectors"), onWarning: noteWarning });
}
