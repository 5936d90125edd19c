import { sceneOf } from "@skills/agent/internal";
import type { TraceStore } from "@skills/core";
import { isTraceId, notesOf } from "@skills/core/internal";
import { whyNotCalled } from "@skills/insights";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { embedderOf } from "../project/open-agent.js";
import { whyNotText } from "../print/trace-why.js";
import { openProject } from "../project/project.js";
import { openLocalStore } from "../project/state.js";
import { safetyOf } from "../running/supervise.js";
import { findRun, openStores, whose } from "./find-run.js";

const USAGE = 'agent-skills trace why web_search "what is new in Node?"';

export default async function why(given: Arguments): Promise<Outcome> {
  const [name, ...words] = given.words;
  if (!name) throw new UsageError(`Give a skill and a request, as in: ${USAGE}`);
  const { traces } = await openStores();
  const request = await requestOf(words.join(" ").trim(), traces, given);
  const { runtime, settings, problems } = await openProject(given, { traced: false });
  const scene = given.value("scene");
  const result = await whyNotCalled(name.replaceAll("-", "_"), request, {
    runtime,
    problems,
    vectors: openLocalStore("vectors"),
    embedder: embedderOf(settings),
    shortlist: settings.agent?.shortlist,
    safety: safetyOf(given),
    scene: scene === undefined ? undefined : sceneOf(scene, settings.scenes),
  });
  return { result, text: whyNotText(result) };
}

/** The text itself, or else the request of the run that it names. */
async function requestOf(text: string, traces: TraceStore, given: Arguments): Promise<string> {
  if (text && text !== "last" && !isTraceId(text)) return text;
  const id = isTraceId(text) ? text : (await traces.list({ ...whose(given), skill: "ask", limit: 1 }))[0]?.traceId;
  const request = id && notesOf(await findRun(traces, given, id), "ask")[0]?.payload?.request;
  if (request) return request;
  throw new UsageError(`The traces do not hold that request. Give one, as in: ${USAGE}`);
}
