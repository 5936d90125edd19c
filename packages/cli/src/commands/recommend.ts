import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { SkillError } from "@skills/core";
import { messageOf } from "@skills/core/internal";
import { readLog, recommend, type Recommendation, Requests } from "@skills/insights";
import { type Arguments, countOf, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { clustersText } from "../freeze/print-clusters.js";
import { NO_PAYLOADS } from "../freeze/print.js";
import { embedderOf } from "../project/open-agent.js";
import { noteWarning } from "../print/problems.js";
import { openProject } from "../project/project.js";
import { settingsFile } from "../settings/settings.js";
import { runsWanted } from "../trace/filter.js";

export default async function recommendSkills(given: Arguments): Promise<Outcome> {
  const [name, limit, minSize] = [given.value("scene"), countOf(given, "limit") ?? 20, countOf(given, "min-size")];
  if (name === undefined && (given.value("cluster") || given.has("replace")))
    throw new UsageError("--cluster and --replace are for writing a scene. Add --scene NAME.");
  if (given.words.length > 0 && Object.values(runsWanted(given)).some(Boolean))
    throw new UsageError("--since, --until, --caller and --everyone filter the traces, and not a file.");
  const { runtime, traces, settings } = await openProject(given, { traced: false });
  const embedder = given.has("meaning") ? embedderOf(settings) : undefined;
  if (given.has("meaning") && !embedder)
    throw new UsageError("--meaning needs an embedding model. Set embedding in agent-skills.yaml.");
  const skills = (await runtime.visible()).map(({ skill }) => skill);

  const requests = new Requests();
  for (const file of given.words) await addFile(requests, file, given.value("encoding"));
  const blank = given.words.length > 0 ? 0 : await requests.addTraces(traces, skills, runsWanted(given));
  if (blank > 0) noteWarning(`Runs that kept no request: ${blank}. ${NO_PAYLOADS}`);
  const result = await recommend(requests, skills, { minSize, embedder, members: given.has("members") });
  if (result.requests === 0) {
    const where = given.words.join(", ") || "the traces. Name a log file, or pass --caller ID or --everyone";
    throw new SkillError("not_found", `There is no request in ${where}.`);
  }
  const text = clustersText(result, limit);
  if (name === undefined) return { result, text };

  const { applyScene, planScene } = await import("@skills/workspace/internal/shipping");
  const scene = { name, skills: sceneSkills(result, given.values("cluster")) };
  const plan = planScene(settingsFile() ?? "agent-skills.yaml", { ...scene, replace: given.has("replace") });
  if (!given.has("dry-run")) applyScene(plan);
  const deed = `${given.has("dry-run") ? "Would write" : "Wrote"} the scene ${name} to ${plan.file}`;
  return { result: { ...result, scene }, text: `${text}\n\n${deed}: ${scene.skills.join(", ")}` };
}

async function addFile(requests: Requests, file: string, encoding: string | undefined): Promise<void> {
  const raw = file === "-" ? process.stdin : createReadStream(file);
  // The stream that is read reports the pipeline's error.
  const bytes = /\.gz$/i.test(file) ? pipeline(raw, createGunzip(), () => {}) : raw;
  try {
    for (const warning of await readLog(requests, bytes, { name: file, encoding })) noteWarning(warning);
  } catch (error) {
    if (error instanceof SkillError) throw error;
    const reasons: Record<string, string> = {
      ENOENT: "there is no such file.",
      EISDIR: "it is a folder. Name its files.",
    };
    throw new SkillError("invalid_file", `${file}: ${reasons[Object(error).code] ?? messageOf(error)}`);
  }
}

function sceneSkills({ clusters }: Recommendation, wanted: string[]): string[] {
  const picked = wanted
    .flatMap((ids) => ids.split(","))
    .map((id) => {
      const cluster = clusters[Number(id) - 1];
      if (cluster) return cluster;
      throw new UsageError(`--cluster is "${id}", but must be a number from 1 to ${clusters.length}.`);
    });
  const skills = [...new Set((picked.length > 0 ? picked : clusters).flatMap((cluster) => cluster.skills))].sort();
  if (skills.length > 0) return skills;
  throw new SkillError(
    "not_found",
    "No skill covers these clusters, so the scene would be empty. Nothing was written.",
  );
}
