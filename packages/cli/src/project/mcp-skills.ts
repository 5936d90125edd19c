import { realpathSync } from "node:fs";
import { delimiter } from "node:path";
import type { McpSkills } from "@skills/connect/mcp";
import type { Loaded, Problem, Skill } from "@skills/core";
import { closeAtEnd } from "../closing.js";
import { nameOf } from "./find-skills.js";
import { noteWarning } from "../print/problems.js";
import { note, paint } from "../print/terminal.js";
import { readSettings, settingsFile } from "../settings/settings.js";
import type { Settings } from "../settings/fields.js";
import { openLocalStore } from "./state.js";

/** The projects whose MCP servers led to this process. */
const STARTED_BY = "AGENT_SKILLS_MCP_PARENTS";

export interface McpNeeds {
  /** The skills that the command will use. Default: any. */
  needs?: readonly string[];
  /** Asks each server for its tools, rather than using the stored list. */
  refresh?: boolean;
}

/** Adds the tools of the settings' `mcpServers` to what has loaded. It gives their `faultsOf`, if any was asked. */
export async function addMcpSkills(
  loaded: Loaded,
  { mcpServers }: Settings,
  { needs, refresh }: McpNeeds,
): Promise<McpSkills["faultsOf"] | undefined> {
  if (!mcpServers) return undefined;
  const parents = process.env[STARTED_BY]?.split(delimiter) ?? [];
  const folder = realpathSync(".");
  // A list pasted from a desktop client may hold this very project, which would start itself for ever.
  if (parents.includes(folder)) return undefined;
  const only = needs && missingFor(needs, loaded.skills);
  if (only?.length === 0) return undefined;

  const { connectMcpServers } = await import("@skills/connect/mcp");
  const { skills, problems, faultsOf, close } = await connectMcpServers(mcpServers, {
    file: settingsFile(),
    taken: [...loaded.skills.map(({ name }) => name), ...loaded.problems.flatMap(({ skill }) => skill ?? [])],
    only,
    refresh,
    store: openLocalStore("mcp"),
    childEnv: { [STARTED_BY]: [...parents, folder].join(delimiter) },
    onWait: (server) => note(paint("dim", "Waiting for the MCP server "), `${server}…`),
  });
  closeAtEnd(close);
  loaded.skills.push(...skills);
  loaded.problems.push(...problems);
  return faultsOf;
}

/**
 * The contract of a workflow's step, for `check`, if it is an MCP tool. A server that is down, as it may be in CI,
 * leaves its steps unchecked.
 */
export async function mcpContract(name: string): Promise<Pick<Skill, "inputs" | "output"> | undefined> {
  const loaded: Loaded = { skills: [], problems: [] };
  const faultsOf = await addMcpSkills(loaded, await readSettings(), { needs: [name] });
  const skill = loaded.skills.find((each) => each.name === name);
  const [fault] = faultsOf?.(name) ?? [];
  if (skill || !fault) return skill;
  noteWarning(`The step ${name} was not checked. ${fault.message}`);
  return { inputs: {}, output: {} };
}

/** Whether a skill was refused only for want of a server that this command had no need to start. */
export function isForSkippedServer(
  problem: Problem,
  skills: readonly Skill[],
  settings: Settings,
  needs?: readonly string[],
): boolean {
  if (!settings.mcpServers || !needs || problem.code !== "missing_dependency") return false;
  const reached = reachedFrom(needs, skills);
  return !reached.has("agent") && !reached.has(problem.skill!);
}

function reachedFrom(needs: readonly string[], skills: readonly Skill[]): Set<string> {
  const byName = new Map(skills.map((skill) => [skill.name, skill]));
  const loaded = { skills: [...skills], problems: [] };
  const reached = new Set(needs.map((typed) => nameOf(typed, loaded).replaceAll("-", "_")));
  for (const name of reached) for (const called of byName.get(name)?.dependencies ?? []) reached.add(called);
  return reached;
}

/** What these skills call and the project lacks. Undefined if one has a sub-agent, which may call anything. */
function missingFor(needs: readonly string[], skills: readonly Skill[]): string[] | undefined {
  const reached = reachedFrom(needs, skills);
  const names = new Set(skills.map(({ name }) => name));
  return reached.has("agent") ? undefined : [...reached].filter((name) => !names.has(name));
}
