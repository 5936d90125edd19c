import { delimiter } from "node:path";
import type { AgentSettings } from "@skills/agent";
import {
  createRuntime,
  defineTool,
  disabledIn,
  type HostTools,
  type Model,
  type Payloads,
  type Problem,
  type Runtime,
  type RuntimeOptions,
  type SafetyTag,
  type Skill,
  type Tool,
  type TraceStore,
} from "@skills/core";
import { problemsError } from "@skills/core/internal";
import { createModel, type ModelOptions } from "@skills/model";
import type { Arguments } from "./arguments.js";
import { findSkills, nameOf } from "./find-skills.js";
import { addMcpSkills, isForSkippedServer, type McpNeeds } from "./mcp-skills.js";
import { note, paint } from "./print/terminal.js";
import { type Endpoint, readSettings, type Settings, settingsFile } from "./settings.js";
import { openState } from "./state.js";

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
  traced?: boolean;
  payloads?: Payloads;
  /** From the hooks of `serve`. A cluster's workers need it too. */
  allow?: RuntimeOptions["allow"];
}

/** The working folder's skills in a runtime. Each skill that did not load is named on standard error. */
export async function openProject(
  given: Arguments,
  { traced = true, payloads, needs, refresh, allow }: ProjectOptions = {},
): Promise<Project> {
  const settings = await readSettings();
  const { skills, problems } = await findSkills(given, settings);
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
  for (const { message } of problems) note(paint("yellow", "Not loaded: "), message);
  function skill(typed: string): Skill {
    const name = nameOf(typed, { skills, problems });
    const own = [...problems.filter((problem) => problem.skill === name), ...(faultsOf?.(name) ?? [])];
    if (own.length > 0 && !skills.some((loaded) => loaded.name === name)) throw problemsError(own);
    return runtime.get(name);
  }
  return { settings, runtime, problems, traces, skill };
}

function toolsOf(settings: Settings): HostTools {
  const { http = {} } = settings;
  return {
    model: modelOf(settings),
    agent: onFirstUse([], async () => (await import("@skills/agent")).createAgentTool(agentSettings(settings))),
    queue: onFirstUse(["writes_data"], async () => (await import("./open-queue.js")).openQueue(settings)),
    http: onFirstUse(["network"], async () =>
      (await import("@skills/http")).createHttp({
        allowHosts: http.allow_hosts,
        allowDomains: http.allow_domains,
        timeout: http.timeout_ms,
        maxBytes: http.max_bytes,
        maxRedirects: http.max_redirects,
      }),
    ),
  };
}

/** Most commands use no tool, and need only the tags that it states. */
function onFirstUse<T>(safety_tags: SafetyTag[], open: () => Promise<Tool<T>>): Tool<T> {
  let opening: Promise<Tool<T>> | undefined;
  return defineTool({ safety_tags, create: async (request) => (await (opening ??= open())).create(request) });
}

/** The model that the settings and the environment name. */
export function modelOf({ model = {} }: Settings): Model {
  return createModel({
    ...endpointOf(model),
    smallModel: model.small_model,
    fallback: model.fallback && { ...endpointOf(model.fallback), model: model.fallback.model },
  });
}

/** What the agent and its sub-agents share. */
export function agentSettings({ agent = {}, http }: Settings): AgentSettings {
  const { stepwise, shortlist, max_turns: maxTurns, allow_domains: allowDomains = http?.allow_domains } = agent;
  return { stepwise, shortlist, maxTurns, allowDomains };
}

function endpointOf(endpoint: Endpoint): ModelOptions {
  return {
    baseUrl: endpoint.base_url,
    model: endpoint.model,
    api: endpoint.api,
    timeoutMs: endpoint.timeout_ms,
    structuredOutput: endpoint.structured_output,
    toolCalling: endpoint.tool_calling,
    extraBody: endpoint.extra_body,
  };
}
