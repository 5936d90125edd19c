import { basename } from "node:path";
import { startStudio } from "@skills/server/studio";
import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { skillFolders } from "../project/find-skills.js";
import { outliveStrayErrors, portOf, report } from "../serving/listening.js";
import { agentOf, embedderOf } from "../project/open-agent.js";
import { note } from "../print/terminal.js";
import { openProject } from "../project/project.js";
import { openLocalStore } from "../project/state.js";
import { changelogOf } from "../studio/changelog.js";
import { followEdits } from "../studio/follow-edits.js";
import { packagesOf } from "../studio/packages.js";
import { modelOf } from "../project/tools.js";
import { untilStopped } from "../serving/until-stopped.js";

export default async function studio(given: Arguments): Promise<Outcome> {
  const port = portOf(given) ?? 8789;
  const project = await openProject(given);
  const { runtime, traces, problems, settings } = project;

  const server = await startStudio({
    port,
    runtime,
    traces,
    problems,
    agent: agentOf(project, given),
    title: basename(process.cwd()),
    hasModel: modelOf(settings).available,
    scenes: Object.keys(settings.scenes ?? {}),
    ranking: {
      shortlist: settings.agent?.shortlist,
      embedder: embedderOf(settings),
      vectors: openLocalStore("vectors"),
    },
    packages: given.values("skills").length > 0 ? undefined : packagesOf,
    changelog: changelogOf,
    onError: report,
  });
  outliveStrayErrors();
  const stopped = untilStopped(server);
  note(`Open ${server.link}\n`, "Whoever has this link can read every run and run any skill. Stop with Ctrl+C.");
  const following = followEdits(project, skillFolders(given, settings));
  const { cancelled } = await stopped.finally(async () => (await following)());
  return { result: { url: server.url, cancelled }, text: "" };
}
