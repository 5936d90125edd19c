/** Chat completions as providers really send them, which is looser than the client's own types. */
export interface WireReply {
  choices: [{ message: WireMessage; finish_reason?: string | null }];
  usage?: { prompt_tokens?: number | null; completion_tokens?: number | null } | null;
}

export interface WireMessage {
  content?: string | { type?: string; text?: string }[] | null;
  refusal?: string | null;
  tool_calls?: (WireCall | null)[] | null;
  [providerField: string]: unknown;
}

export interface WireCall {
  id?: string | null;
  function?: { name?: string | null; arguments?: unknown } | null;
  [providerField: string]: unknown;
}

/** What this package keeps in a message's `providerData`. It is plain JSON, so that a history can be saved. */
export interface ProviderData {
  version?: 1;
  /** A digest of where the fields came from, which is the only place that they go back to. */
  origin?: string;
  message?: Record<string, unknown>;
  /** By call id. */
  calls?: Record<string, Record<string, unknown>>;
}

export interface WireTool {
  type: "function";
  function: object;
}

export interface WireRequest {
  messages: WireMessage[];
  tools?: WireTool[];
  response_format?: { type: string; json_schema?: object };
  [field: string]: unknown;
}

/** One of a provider's APIs, as a translation from and to chat completions, so that a reply is read in one way. */
export interface Api {
  path: string;
  body(request: WireRequest): object;
  /** The body of a reply that was not streamed. */
  read(body: unknown): unknown;
  /** Collects a stream. `hear` gets its raw text, and `hearReasoning` is called for reasoning that comes apart from it. */
  collect(listener: StreamListener): Collector;
}

export interface StreamListener {
  hear(text: string): void;
  hearReasoning(): void;
}

export interface Collector {
  add(event: unknown): void;
  /** Whether the model has ended its reply. Only the usage may still follow. */
  readonly finished: boolean;
  /** Whether nothing more can follow. */
  readonly closed: boolean;
  /** What `Api.read` would give. */
  reply(): unknown;
}
