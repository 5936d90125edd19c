import { APIError, type ClientOptions, OpenAI } from "openai";
import type { Settings } from "./settings.js";
import { bodyText } from "./wire-tools.js";

export type Transport = Required<Pick<ClientOptions, "fetch">> & Pick<ClientOptions, "fetchOptions">;
type Built = Awaited<ReturnType<OpenAI["buildRequest"]>>;

/** The OpenAI client, for JSON posts whose retries and time limits are kept elsewhere. */
export class Client extends OpenAI {
  readonly #fetch: Transport["fetch"];
  readonly #builtByPath = new Map<string, Built>();

  constructor({ baseUrl, apiKey, headers }: Settings, transport: Transport) {
    super({
      ...transport,
      baseURL: baseUrl,
      // The client insists on a key. Where there is none, the header is left out below.
      apiKey: apiKey ?? "none",
      adminAPIKey: null,
      organization: null,
      project: null,
      // Its own retries wait for as long as the server says, and cannot be cancelled meanwhile.
      maxRetries: 0,
      logLevel: "off",
    });
    // The client adds OPENAI_CUSTOM_HEADERS for any endpoint. They may hold credentials, and no option turns that off.
    this._options.defaultHeaders = { ...(!apiKey && { authorization: null }), ...headers };
    this.#fetch = transport.fetch;
  }

  /** Posts to one path differ only in body and signal, and building the headers costs as much as sending them. */
  override async buildRequest(options: Parameters<OpenAI["buildRequest"]>[0]): Promise<Built> {
    const { path, body, signal } = options;
    if (!this.#builtByPath.has(path)) {
      const built = await super.buildRequest({ ...options, body: undefined, signal: undefined });
      // These describe this machine to the provider, and are most of the headers.
      const headers = [...(built.req.headers as Headers).entries()].filter(
        ([name]) => !name.startsWith("x-stainless-"),
      );
      Object.assign(built.req, { headers: Object.fromEntries(headers) });
      this.#builtByPath.set(path, built);
    }
    const { req, url, timeout } = this.#builtByPath.get(path)!;
    return { req: { ...req, body: body as never, signal }, url, timeout };
  }

  /**
   * The request's own signal already ends a silence, so the client's second timer and signal are left out.
   * The body becomes text only here, so that nothing holds on to that text while the model thinks.
   */
  override fetchWithTimeout(url: string, init: RequestInit): Promise<Response> {
    const send = this.#fetch;
    return send(url, { ...init, body: bodyText(init.body as object) });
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
