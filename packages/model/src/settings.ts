import { SkillError } from "@skills/core";

export interface ModelOptions {
  /** Default: `OPENAI_BASE_URL`, or else OpenAI's own. */
  baseUrl?: string;
  /** Default: `OPENAI_API_KEY`, but only for the endpoint that the environment names. A local server needs none. */
  apiKey?: string;
  /** Default: `AGENT_SKILLS_MODEL`. Without one, the model is not available. */
  model?: string;
  /** Default: `AGENT_SKILLS_SMALL_MODEL`, or else the main model. */
  smallModel?: string;
  /** Added to every request, such as `{ temperature: 0 }`. */
  extraBody?: Record<string, unknown>;
  /** Have the endpoint enforce a request's `schema`. Off by default, because not every endpoint can. */
  structuredOutput?: boolean;
  /** `json` is for a model with no tool calling of its own. Default: `native`. */
  toolCalling?: "native" | "json";
}

export interface Settings extends ModelOptions {
  baseUrl: string;
  /** Whether the environment's credentials were set for this endpoint. */
  namedByEnvironment: boolean;
}

export const OPENAI_URL = "https://api.openai.com/v1";

export function resolveSettings(options: ModelOptions, env: NodeJS.ProcessEnv): Settings {
  if (![undefined, "native", "json"].includes(options.toolCalling)) {
    throw new SkillError("invalid_options", `toolCalling is "${options.toolCalling}". Use "native" or "json".`);
  }
  const environmentUrl = normalizeUrl(firstSet(env.OPENAI_BASE_URL) ?? OPENAI_URL);
  const baseUrl = normalizeUrl(firstSet(options.baseUrl) ?? environmentUrl);
  // A base URL may come from the settings file of somebody else's project, which must not receive the user's key.
  // The path counts too, because a gateway serves many accounts from one host.
  const namedByEnvironment = baseUrl === environmentUrl;
  const model = firstSet(options.model, env.AGENT_SKILLS_MODEL);
  return {
    ...options,
    baseUrl,
    namedByEnvironment,
    apiKey: firstSet(options.apiKey, namedByEnvironment ? env.OPENAI_API_KEY : undefined),
    model,
    smallModel: firstSet(options.smallModel, env.AGENT_SKILLS_SMALL_MODEL, model),
  };
}

/** Throws if no request could succeed. It runs on a call rather than at set-up, so that skills can still fall back. */
export function checkEndpoint({ baseUrl, apiKey }: Settings): void {
  const url = URL.parse(baseUrl);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    const expected = "an http or https URL with no password or query, such as http://127.0.0.1:8080/v1";
    throw new SkillError("model_error", `The model's base URL is "${baseUrl}". It must be ${expected}.`);
  }
  if (baseUrl === OPENAI_URL && !apiKey) {
    const fix = "Set OPENAI_API_KEY, or set OPENAI_BASE_URL to another endpoint.";
    throw new SkillError("model_error", `There is no API key for ${baseUrl}. ${fix}`);
  }
  if (apiKey && /[^\x20-\x7e]/.test(apiKey)) {
    throw new SkillError("model_error", "The API key holds a line break or a non-ASCII character. Copy it again.");
  }
}

function firstSet(...values: (string | undefined)[]): string | undefined {
  return values.map((value) => value?.trim()).find(Boolean);
}

function normalizeUrl(url: string): string {
  return (URL.parse(url)?.href ?? url).replace(/\/$/, "");
}
