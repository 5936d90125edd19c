import { listOf } from "@skills/core/internal";
import { type EvalCase, evalModel, type EvalReport, evalShortlist } from "@skills/insights";
import { type Arguments, UsageError } from "../arguments.js";
import { counted } from "../print/layout.js";
import { noteWarning } from "../print/problems.js";
import { note } from "../print/terminal.js";
import { openLocalStore } from "../project/state.js";
import type { Catalogue } from "./catalogue.js";

type Tier = (given: Arguments, catalogue: Catalogue, cases: EvalCase[]) => Promise<EvalReport>;

/** By words alone unless asked, so that it ranks alike on every machine and needs no network. */
export const shortlistTier: Tier = async (given, { skills, settings }, cases) => {
  const embedder = given.has("meaning") ? (await import("../project/open-agent.js")).embedderOf(settings) : undefined;
  if (given.has("meaning") && !embedder)
    throw new UsageError("--meaning needs an embedding model. Set embedding.model or embedding.local in the settings.");
  const store = embedder && openLocalStore("vectors");
  return evalShortlist({ skills, cases, shortlist: settings.agent?.shortlist, embedder, store });
};

export const modelTier: Tier = async (given, { returns }, all) => {
  const { openProject } = await import("../project/project.js");
  const { agentSettings, modelOf } = await import("../project/tools.js");
  const { embedderOf } = await import("../project/open-agent.js");
  const { runtime, settings } = await openProject(given, { traced: false });
  // A skill that is disabled, or ruled out by the safety level, is not offered on purpose. One that did not load is an error.
  const offered = new Set((await runtime.visible()).map(({ skill }) => skill.name));
  const withheld = new Set(all.flatMap(({ skill }) => (runtime.find(skill) && !offered.has(skill) ? skill : [])));
  if (withheld.size > 0) noteWarning(`The settings withhold ${listOf([...withheld])}, whose cases are left out.`);
  const cases = all.filter(({ skill }) => !withheld.has(skill));
  const { concurrency, max_turns: maxTurns, repeats } = settings.eval ?? {};
  return evalModel({
    runtime,
    model: modelOf(settings),
    modelName: (settings.model?.model || process.env.AGENT_SKILLS_MODEL || "").trim(),
    cases,
    returns,
    agent: {
      ...agentSettings(settings),
      instructions: settings.agent?.instructions,
      embedder: embedderOf(settings),
      vectors: openLocalStore("vectors"),
      maxTurns,
    },
    maxTokens: settings.max_tokens,
    repeats: Number(given.value("repeats")) || repeats,
    concurrency,
    onProgress(done, total) {
      if (done === 1 || done % Math.ceil(total / 20) === 0) note("", `Asked ${done} of ${counted(total, "request")}.`);
    },
  });
};
