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
  /** `json` is for a model with no tool calling of its own. Default: native, until the server says that it has none. */
  toolCalling?: "native" | "json";
  /** Default: chat completions, until the server says that the model needs the Responses API. */
  api?: "chat" | "responses";
  /** The longest silence from the server. Default: five minutes for a reply to start, and two within a stream. */
  timeoutMs?: number;
  /** Answers while the first model is down. Default: `AGENT_SKILLS_FALLBACK_MODEL`, `_BASE_URL` and `_API_KEY`. */
  fallback?: FallbackOptions;
}

/** On the first model's endpoint, which is the default, it inherits the first's options. Elsewhere, only `timeoutMs`. */
export interface FallbackOptions extends Omit<ModelOptions, "fallback" | "smallModel"> {
  model: string;
}

export interface Settings extends Omit<ModelOptions, "fallback"> {
  baseUrl: string;
  /** Whether the environment's credentials were set for this endpoint. */
  namedByEnvironment: boolean;
  /** The environment's organization, project and custom headers, if they are for this endpoint. */
  headers: Record<string, string>;
  /** The variable that an error about the key names. */
  keyVariable: string;
  fallback?: Settings;
}

export const OPENAI_URL = "https://api.openai.com/v1";
/** The transport for proxies waits no longer. */
export const LONGEST_TIMEOUT_MS = 300_000;

const CHOICES = { toolCalling: ["native", "json"], api: ["chat", "responses"] };

export function resolveSettings({ fallback, ...options }: ModelOptions, env: NodeJS.ProcessEnv): Settings {
  const first = resolveEndpoint(options, env);
  return { ...first, fallback: resolveFallback(fallback, first, env) };
}

function resolveEndpoint(options: Omit<ModelOptions, "fallback">, env: NodeJS.ProcessEnv): Settings {
  checkOptions(options);
  const baseUrl = normalizeUrl(firstSet(options.baseUrl) ?? environmentUrl(env));
  // A base URL may come from the settings file of somebody else's project, which must not receive the user's key.
  // The path counts too, because a gateway serves many accounts from one host.
  const namedByEnvironment = baseUrl === environmentUrl(env);
  const model = firstSet(options.model, env.AGENT_SKILLS_MODEL);
  return {
    ...options,
    baseUrl,
    namedByEnvironment,
    headers: namedByEnvironment ? environmentHeaders(env) : {},
    keyVariable: "OPENAI_API_KEY",
    apiKey: firstSet(options.apiKey, namedByEnvironment ? env.OPENAI_API_KEY : undefined),
    model,
    smallModel: firstSet(options.smallModel, env.AGENT_SKILLS_SMALL_MODEL, model),
  };
}

function resolveFallback(given: FallbackOptions | undefined, first: Settings, env: NodeJS.ProcessEnv) {
  if (given && (typeof given.model !== "string" || !given.model.trim())) {
    throw new SkillError("invalid_options", 'fallback has no model. Write it as { model: "NAME" }.');
  }
  const model = firstSet(given?.model, env.AGENT_SKILLS_FALLBACK_MODEL);
  if (!model) return undefined;
  const namedUrl = firstSet(env.AGENT_SKILLS_FALLBACK_BASE_URL);
  const baseUrl = normalizeUrl(firstSet(given?.baseUrl, namedUrl) ?? first.baseUrl);
  const inherited = baseUrl === first.baseUrl ? first : { timeoutMs: first.timeoutMs, apiKey: undefined };
  const keyIsForIt = baseUrl === normalizeUrl(namedUrl ?? environmentUrl(env));
  const apiKey = firstSet(given?.apiKey, keyIsForIt ? env.AGENT_SKILLS_FALLBACK_API_KEY : undefined, inherited.apiKey);
  const own = Object.fromEntries(Object.entries(given ?? {}).filter(([, value]) => value !== undefined));
  const settings = resolveEndpoint({ ...inherited, ...own, baseUrl, apiKey, model, smallModel: model }, env);
  return { ...settings, keyVariable: "AGENT_SKILLS_FALLBACK_API_KEY" };
}

function checkOptions(options: ModelOptions): void {
  for (const [name, choices] of Object.entries(CHOICES)) {
    const value = options[name as keyof typeof CHOICES];
    if (value === undefined || choices.includes(value)) continue;
    throw new SkillError("invalid_options", `${name} is "${value}". Use "${choices.join('" or "')}".`);
  }
  const { timeoutMs = LONGEST_TIMEOUT_MS } = options;
  if (!(timeoutMs > 0 && timeoutMs <= LONGEST_TIMEOUT_MS)) {
    throw new SkillError("invalid_options", `timeoutMs is ${timeoutMs}. Use a number from 1 to ${LONGEST_TIMEOUT_MS}.`);
  }
}

function environmentUrl(env: NodeJS.ProcessEnv): string {
  return normalizeUrl(firstSet(env.OPENAI_BASE_URL) ?? OPENAI_URL);
}

/** The variables that OpenAI's own client reads. The custom ones are lines of `Name: value`. */
function environmentHeaders(env: NodeJS.ProcessEnv): Record<string, string> {
  const custom = [...(env.OPENAI_CUSTOM_HEADERS ?? "").matchAll(/^\s*([\w-]+)\s*:(.*)$/gm)];
  const pairs = [
    ["openai-organization", firstSet(env.OPENAI_ORG_ID)],
    ["openai-project", firstSet(env.OPENAI_PROJECT_ID)],
    ...custom.map(([, name, value]) => [name?.toLowerCase(), firstSet(value)]),
  ];
  return Object.fromEntries(pairs.filter(([, value]) => value));
}

/** Throws if no request could succeed. It runs on a call rather than at set-up, so that skills can still fall back. */
export function checkEndpoint({ baseUrl, apiKey, keyVariable }: Settings): void {
  const url = URL.parse(baseUrl);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    const expected = "an http or https URL with no password or query, such as http://127.0.0.1:8080/v1";
    throw new SkillError("model_error", `The model's base URL is "${baseUrl}". It must be ${expected}.`);
  }
  if (baseUrl === OPENAI_URL && !apiKey) {
    const fix = `Set ${keyVariable}, or set ${urlVariable(keyVariable)} to another endpoint.`;
    throw new SkillError("model_error", `There is no API key for ${baseUrl}. ${fix}`);
  }
  if (apiKey && /[^\x20-\x7e]/.test(apiKey)) {
    throw new SkillError("model_error", "The API key holds a line break or a non-ASCII character. Copy it again.");
  }
}

/** The variable that names the endpoint which a key's variable is for. */
export function urlVariable(keyVariable: string): string {
  return keyVariable.replace("API_KEY", "BASE_URL");
}

function firstSet(...values: (string | undefined)[]): string | undefined {
  return values.map((value) => value?.trim()).find(Boolean);
}

function normalizeUrl(url: string): string {
  return (URL.parse(url)?.href ?? url).replace(/\/$/, "");
}
