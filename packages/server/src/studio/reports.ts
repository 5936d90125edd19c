import { catalogue } from "./catalogue.js";
import { evals } from "./evals.js";
import { graph } from "./graph.js";
import { createHealth } from "./health.js";
import type { StudioOptions } from "./options.js";
import type { Query } from "./query.js";
import { activity, run, runs } from "./runs.js";
import { skill } from "./skill.js";
import type { ProjectView } from "./views.js";

type Report = (query: Query) => unknown;

/** All that the page reads, by path. None of it runs a skill: that goes through the API. */
export function createReports(options: StudioOptions): Map<string, Report> {
  const reports = { project, catalogue, skill, graph, runs, activity, run, evals, ...createHealth() };
  return new Map(
    Object.entries(reports).map(([name, report]) => [`/reports/${name}`, (query: Query) => report(options, query)]),
  );
}

function project({ runtime, title = "", hasModel = true, scenes = [], problems = [] }: StudioOptions): ProjectView {
  const skills = runtime.list({ safety: "open" }).map((listing) => listing.skill.name);
  return { title, hasModel, scenes, skills: skills.sort(), problems: problems.map(({ message }) => message) };
}
