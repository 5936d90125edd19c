import { APIError, type ClientOptions, OpenAI } from "openai";
import { connectionFailure, emptyReplyFailure, statusFailure } from "./failures.js";
import type { Settings } from "./settings.js";
import type { WireReply } from "./wire.js";

/** Sends one chat completion request, once. It resolves to a reply that holds a message, or throws a SkillError. */
export type Post = (body: object, signal?: AbortSignal) => Promise<WireReply>;

const PROXY_VARIABLES = ["http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"];
const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]"];

class Client extends OpenAI {
  constructor({ baseUrl, apiKey, namedByEnvironment }: Settings, transport: ClientOptions) {
    super({
      ...transport,
      ...(!namedByEnvironment && { organization: null, project: null }),
      baseURL: baseUrl,
      // The client insists on a key. Where there is none, each request leaves the header out.
      apiKey: apiKey ?? "none",
      adminAPIKey: null,
      // Its own retries wait for as long as the server says, and cannot be cancelled meanwhile.
      maxRetries: 0,
      logLevel: "off",
    });
    // These come from OPENAI_CUSTOM_HEADERS, which may hold credentials and which no option turns off.
    if (!namedByEnvironment) this._options.defaultHeaders = undefined;
  }

  /** Keeps the whole body. The default keeps only its `error` field, which several providers do not use. */
  protected override makeStatusError(
    status: number,
    body: object,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    return new APIError(status, body ?? { message: text }, text, headers);
  }
}

export async function connect(settings: Settings): Promise<Post> {
  const client = new Client(settings, needsProxy(settings.baseUrl) ? (await import("./proxy.js")).viaProxy() : {});
  const headers = settings.apiKey ? undefined : { Authorization: null };
  return async (body, signal) => {
    // The client never removes its listener, so it gets a signal of its own rather than the run's long-lived one.
    const options = { body, headers, signal: signal && AbortSignal.any([signal]) };
    const reply = await client.post<WireReply | null>("/chat/completions", options).catch((error: unknown) => {
      if (!(error instanceof APIError) || !error.status) throw connectionFailure(error, settings);
      throw statusFailure({ status: error.status, body: error.error, headers: error.headers }, settings);
    });
    if (!reply?.choices?.[0]?.message) throw emptyReplyFailure(reply, settings);
    return reply;
  };
}

function needsProxy(baseUrl: string): boolean {
  return PROXY_VARIABLES.some((name) => process.env[name]) && !THIS_MACHINE.includes(new URL(baseUrl).hostname);
}
