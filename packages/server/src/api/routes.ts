import { SkillError } from "@skills/core";
import { clip } from "@skills/core/internal";
import type { Reply } from "../exchange.js";
import { listSkills, showSkill } from "./catalogue.js";
import { health } from "./health.js";
import type { Visit } from "./options.js";
import { invalidRequest } from "./read-json.js";
import { listRuns, readArtifact, readRun } from "./records.js";
import { answerApproval, ask, cancelJob, readApproval, readJob, runSkill } from "./work.js";

type Action = (visit: Visit) => Reply | Promise<Reply>;
export type Route = ReadonlyMap<string, Action>;

const get = (action: Action): [string, Action][] => [
  ["GET", action],
  ["HEAD", action],
];

/** By path, with `*` for the name or the id, which is always the second part. */
export const ROUTES = new Map<string, Route>([
  ["/health", new Map(get(health))],
  ["/openapi.json", new Map(get(async (visit) => (await import("../openapi/document.js")).serveDocument(visit)))],
  ["/skills", new Map(get(listSkills))],
  ["/skills/*", new Map(get(showSkill))],
  ["/skills/*/run", new Map([["POST", runSkill]])],
  ["/ask", new Map([["POST", ask]])],
  ["/approvals/*", new Map([...get(readApproval), ["POST", answerApproval]])],
  ["/jobs/*", new Map([...get(readJob), ["DELETE", cancelJob]])],
  ["/runs", new Map(get(listRuns))],
  ["/runs/*", new Map(get(readRun))],
  ["/artifacts/*", new Map(get(readArtifact))],
]);

export function findRoute(pathname: string, basePath: string): { route: Route; subject: string } {
  const parts = pathname.slice(basePath.length).replace(/\/$/, "").split("/");
  const [, , subject = ""] = parts;
  const route = pathname.startsWith(basePath) && ROUTES.get((subject ? parts.with(2, "*") : parts).join("/"));
  if (!route) {
    const message = `There is nothing at ${clip(pathname, 200)}. ${basePath}/openapi.json lists the routes.`;
    throw new SkillError("not_found", message);
  }
  try {
    return { route, subject: decodeURIComponent(subject) };
  } catch {
    throw invalidRequest("The path has a % that begins no UTF-8 escape.");
  }
}
