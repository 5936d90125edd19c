import type { Cluster, WorkerOptions } from "@skills/cluster";
import { type Duration, SkillError } from "@skills/core";
import { defaultHome } from "@skills/core/internal";
import { type Arguments, countOf, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { outliveStrayErrors, report } from "../serving/listening.js";
import { openChannel } from "../notices/channel.js";
import { deliverNotices } from "../notices/deliver.js";
import { NOTICE } from "../notices/notice.js";
import { noticeSettings } from "../notices/settings.js";
import { openCluster } from "../project/open-cluster.js";
import { openQueue } from "../project/open-queue.js";
import { noteWarning } from "../print/problems.js";
import { note, paint } from "../print/terminal.js";
import { readSettings } from "../settings/settings.js";
import type { Settings } from "../settings/fields.js";

export default async function worker(given: Arguments): Promise<Outcome> {
  const settings = await readSettings();
  const cluster = openCluster(settings);
  if (!cluster && (given.has("status") || given.value("concurrency") !== undefined)) {
    throw new UsageError(
      "--status and --concurrency are for a cluster. Name one in the settings, or set AGENT_SKILLS_REDIS_URL.",
    );
  }
  if (given.has("status")) return statusOf(cluster!);

  const notices = await noticeSettings(settings);
  const runs = cluster && (await runOptionsOf(given, settings));
  const channel = await openChannel(notices, given, runs?.project);
  const once = given.has("once");
  const counts = { runs: 0, problems: 0 };
  function onProblem(message: string): void {
    counts.problems++;
    note(paint("red", "Problem: "), message);
  }
  const onRun: WorkerOptions["onRun"] = ({ id, error }) => {
    counts.runs++;
    if (error && error.code !== "paused") note(paint("yellow", `Run ${id} failed (${error.code}): `), error.summary);
  };

  const stop = new AbortController();
  // The first signal lets the work in hand finish. A second finds no listener, and ends the process.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  if (cluster) outliveStrayErrors((error) => (counts.problems++, report(error)));
  const delivering = `notices by ${channel.name}`;
  const doing = cluster
    ? `Taking the cluster's runs, and delivering ${delivering}`
    : `Delivering ${delivering}, from ${defaultHome()}`;
  if (!once) note(`${doing}. Stop with Ctrl+C.`);

  const shared = { once, signal: stop.signal, onProblem };
  const working = cluster?.work({ ...runs!.options, ...shared, onRun });
  // A run may schedule a notice that is due at once.
  if (once) await working;
  const [deliveries] = await Promise.all([
    deliverNotices(openQueue(settings), channel, { ...shared, attempts: notices.attempts }),
    working,
  ]);
  const result = { ...deliveries, problems: counts.problems, ...(cluster && { runs: counts.runs }) };
  return { result, text: "", failed: once && result.retrying + result.failed + result.problems > 0 };
}

/** The runs come from `serve`, so they are done under its hooks and its rule for payloads. */
async function runOptionsOf(given: Arguments, settings: Settings) {
  const [{ openProject }, { agentOf }, { loadHooks }] = await Promise.all([
    import("../project/project.js"),
    import("../project/open-agent.js"),
    import("../serving/serve-hooks.js"),
  ]);
  const { concurrency, drain } = settings.cluster?.worker ?? {};
  const wanted = countOf(given, "concurrency");
  const { authenticate, allow, approve, callerOf, redact: keep = true } = await loadHooks(settings.serve?.hooks);
  // A rule that reads a caller's other fields would see none, and one that forbids by them would let everyone through.
  if (authenticate && allow && !callerOf) {
    const fix = "Export callerOf(id) too, which gives the caller that authenticate would give.";
    throw new SkillError("invalid_settings", `serve.hooks exports allow, but a worker has only a caller's id. ${fix}`);
  }
  const project = await openProject(given, { payloads: settings.serve?.payloads ? keep : false, allow });
  const options: WorkerOptions = {
    runtime: project.runtime,
    agent: agentOf(project, given),
    approve,
    callerOf,
    concurrency: wanted ?? concurrency,
    drain: drain as Duration,
  };
  return { project, options };
}

async function statusOf(cluster: Cluster): Promise<Outcome> {
  const [result, notices] = await Promise.all([cluster.status(), cluster.queue.forCaller().hasWorker(NOTICE)]);
  for (const warning of result.warnings) noteWarning(warning);
  const text = `Workers: ${result.workers}\nRuns queued: ${result.queued}\nRuns in hand: ${result.running}`;
  return { result: { ...result, delivering_notices: notices }, text };
}
