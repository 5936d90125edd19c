import { basename, delimiter, dirname } from "node:path";
import {
  createRuntime,
  disabledIn,
  type Payloads,
  type Problem,
  type Runtime,
  type RuntimeOptions,
  type Skill,
  type TraceStore,
} from "@skills/core";
import { problemsError } from "@skills/core/internal";
import type { Arguments } from "../arguments.js";
import { findSkills, nameOf } from "./find-skills.js";
import { addMcpSkills, isForSkippedServer, type McpNeeds } from "./mcp-skills.js";
import { noteNotLoaded } from "../print/problems.js";
import { readSettings, settingsFile } from "../settings/settings.js";
import type { Settings } from "../settings/fields.js";
import { openState } from "./state.js";
import { toolsOf } from "./tools.js";

export interface Project {
  settings: Settings;
  runtime: Runtime;
  problems: Problem[];
  /** The store that the runtime records to. */
  traces: TraceStore;
  /** Throws the reason why a skill did not load, rather than `not_found`. */
  skill(name: string): Skill;
}

export interface ProjectOptions extends McpNeeds {
  /** The one skill that will run, so that the rest need not be loaded. */
  only?: string;
  traced?: boolean;
  payloads?: Payloads;
  /** From the hooks of `serve`. A cluster's workers need it too. */
  allow?: RuntimeOptions["allow"];
}

/** The working folder's skills in a runtime. Each skill that did not load is named on standard error. */
export async function openProject(
  given: Arguments,
  { only, traced = true, payloads, needs, refresh, allow }: ProjectOptions = {},
): Promise<Project> {
  const settings = await readSettings();
  // The runtime refuses an `isolation` that names a skill which it was not given.
  const isolated = typeof settings.isolation === "object" ? Object.keys(settings.isolation) : [];
  const { skills, problems } = await findSkills(given, settings, only ? [only, ...isolated] : undefined);
  // With --skills, a server gives only what is asked for by name or by a workflow.
  const named = needs ?? (given.values("skills").length > 0 ? skills.map(({ name }) => name) : undefined);
  const faultsOf = await addMcpSkills({ skills, problems }, settings, { needs: named, refresh });
  const { safety, concurrency, max_tokens: maxTokens, budget, config } = settings;
  const { traces, ...stores } = openState(settings);
  // The skills that read files bring that tool with them, so that the command line need not install its readers.
  if (settings.files?.roots) process.env.AGENT_SKILLS_FILE_ROOTS = settings.files.roots.join(delimiter);
  function onProblem(problem: Problem): void {
    if (!isForSkippedServer(problem, skills, settings, needs)) problems.push(problem);
  }
  const runtime = createRuntime({
    skills,
    tools: toolsOf(settings),
    config,
    stores: { ...stores, traces: traced ? traces : undefined },
    payloads: payloads ?? settings.traces?.payloads ?? true,
    safety,
    concurrency,
    maxTokens,
    budget,
    isolation: settings.isolation,
    pauseFor: settings.pause_for,
    allow,
    onProblem,
    disabled: disabledIn(settingsFile() ?? "agent-skills.yaml"),
  });
  noteNotLoaded(problems);
  function skill(typed: string): Skill {
    const name = nameOf(typed, { skills, problems });
    // A manifest that cannot be read has no name but its folder's.
    const isOwn = (problem: Problem): boolean => name === (problem.skill ?? basename(dirname(problem.file ?? "")));
    const own = [...problems.filter(isOwn), ...(faultsOf?.(name) ?? [])];
    if (own.length > 0 && !skills.some((loaded) => loaded.name === name)) throw problemsError(own);
    return runtime.get(name);
  }
  return { settings, runtime, problems, traces, skill };
}
