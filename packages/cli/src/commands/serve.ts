import { createApi, listen } from "@skills/server";
import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { guardsOf, outliveStrayErrors, portOf } from "../serving/listening.js";
import { agentOf } from "../project/open-agent.js";
import { openCluster } from "../project/open-cluster.js";
import { counted } from "../print/layout.js";
import { note, paint } from "../print/terminal.js";
import { openProject } from "../project/project.js";
import { loadHooks } from "../serving/serve-hooks.js";
import { readSettings } from "../settings/settings.js";
import { untilStopped } from "../serving/until-stopped.js";

export default async function serve(given: Arguments): Promise<Outcome> {
  const { serve: section = {} } = await readSettings();
  const port = portOf(given) ?? section.port ?? 8787;
  const { authenticate, allow, approve, redact: keep = true } = await loadHooks(section.hooks);
  const recorded = given.value("payloads") ? given.has("payloads") : section.payloads;
  const project = await openProject(given, { payloads: recorded ? keep : false, allow });
  const { runtime, traces } = project;

  const api = createApi({
    runtime,
    agent: agentOf(project, given),
    runner: openCluster(project.settings)?.runner,
    traces,
    approve,
    basePath: section.base_path,
    publicUrl: section.public_url,
  });
  const server = await listen(api, {
    host: given.value("host") ?? section.host,
    port,
    authenticate,
    ...guardsOf(section),
  });
  outliveStrayErrors();
  const stopped = untilStopped(server);

  const url = server.url + (section.base_path ?? "").replace(/\/$/, "");
  note(
    `Serving ${counted(runtime.list().length, "skill")} at ${url}\n`,
    `Routes: ${url}/openapi.json. Stop with Ctrl+C.`,
  );
  const { cancelled } = await stopped;
  if (cancelled > 0) note(paint("yellow", "Requests that were cancelled: "), String(cancelled));
  return { result: { url, cancelled }, text: "" };
}
