import { createRuntime, disabledIn, type Problem, type Runtime, type Skill } from "@skills/core";
import { problemsError } from "@skills/core/tooling";
import { createHttp } from "@skills/http";
import { createModel } from "@skills/model";
import type { Arguments } from "./arguments.js";
import { findSkills } from "./find-skills.js";
import { note, paint } from "./print/terminal.js";
import { readSettings, type Settings, settingsFile } from "./settings.js";
import { openState } from "./state.js";

export interface Project {
  settings: Settings;
  runtime: Runtime;
  problems: Problem[];
  /** Throws the reason why a skill did not load, rather than `not_found`. */
  skill(name: string): Skill;
}

/** The working folder's skills in a runtime. Each skill that did not load is named on standard error. */
export async function openProject(given: Arguments): Promise<Project> {
  const settings = await readSettings();
  const { skills, problems } = await findSkills(given, settings);
  const { model = {}, http = {}, safety, concurrency, max_tokens: maxTokens, budget, config } = settings;
  const { traces, ...stores } = openState();
  const tools = {
    model: createModel({
      baseUrl: model.base_url,
      model: model.model,
      smallModel: model.small_model,
      structuredOutput: model.structured_output,
      toolCalling: model.tool_calling,
      extraBody: model.extra_body,
    }),
    http: createHttp({
      allowHosts: http.allow_hosts,
      allowDomains: http.allow_domains,
      timeout: http.timeout_ms,
      maxBytes: http.max_bytes,
      maxRedirects: http.max_redirects,
    }),
  };
  const onProblem = (problem: Problem): void => void problems.push(problem);
  const runtime = createRuntime({
    skills,
    tools,
    config,
    stores,
    safety,
    concurrency,
    maxTokens,
    budget,
    onProblem,
    disabled: disabledIn(settingsFile() ?? "agent-skills.yaml"),
    onEvent: traces.record,
  });
  for (const { message } of problems) note(paint("yellow", "Not loaded: "), message);
  function skill(name: string): Skill {
    const own = problems.filter((problem) => problem.skill === name);
    if (own.length > 0 && !skills.some((loaded) => loaded.name === name)) throw problemsError(own);
    return runtime.get(name);
  }
  return { settings, runtime, problems, skill };
}
