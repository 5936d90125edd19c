export interface HttpOptions {
  /** Private hosts that may be reached, besides those in `AGENT_SKILLS_ALLOW_HOSTS`: `host`, `host:port` or a CIDR range. */
  allowHosts?: readonly string[];
  /** When set, only these domains and their subdomains may be reached. An empty list allows none. */
  allowDomains?: readonly string[];
  /** Milliseconds for the whole request, redirects and body included. Default: 15,000. */
  timeout?: number;
  /** The largest body, before and after decompression. Default: 10 MiB. */
  maxBytes?: number;
  /** Default: 5. */
  maxRedirects?: number;
}

/** A request can tighten the client's limits and `allowDomains`, never loosen them. Its `allowHosts` add to the client's. */
export interface RequestOptions extends HttpOptions {
  /** Default: `GET`, or `POST` when there is a body. */
  method?: string;
  headers?: Readonly<Record<string, string>>;
  body?: string | Uint8Array;
  /** A body to send as JSON. */
  json?: unknown;
  /** Returns a reply of any status, for a service that explains its failures in the body. */
  anyStatus?: boolean;
  signal?: AbortSignal;
}

export interface HttpResponse {
  /** The address that answered, after redirects and without credentials. */
  url: string;
  status: number;
  /** By lower-case name. */
  headers: Record<string, string>;
  /** From `Content-Type`, such as `text/html` and `gbk`. */
  mediaType?: string;
  charset?: string;
  /** Whole and decompressed. */
  body: Buffer;
  /** The body as UTF-8. */
  text(): string;
  /** Throws `upstream_error` when the body is not JSON. */
  json(): unknown;
}

export interface Http {
  /** Resolves once the whole body has arrived. Rejects only with a `SkillError`. */
  request(url: string | URL, options?: RequestOptions): Promise<HttpResponse>;
}
