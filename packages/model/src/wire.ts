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
  function?: { name?: string; arguments?: unknown };
  [providerField: string]: unknown;
}

/** What this package keeps in a message's `providerData`. It is plain JSON, so that a history can be saved. */
export interface ProviderData {
  message?: Record<string, unknown>;
  /** By call id. */
  calls?: Record<string, Record<string, unknown>>;
}
