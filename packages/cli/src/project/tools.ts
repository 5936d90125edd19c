// The tools that the command line gives to skills, as the settings describe them.
import type { AgentSettings } from "@skills/agent";
import { defineTool, type HostTools, type Model, type SafetyTag, type Tool } from "@skills/core";
import { createModel, type ModelOptions } from "@skills/model";
import type { Endpoint, Settings } from "../settings/fields.js";

export function toolsOf(settings: Settings): HostTools {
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
