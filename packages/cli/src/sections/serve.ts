export interface ServeSection {
  serve?: {
    host?: string;
    port?: number;
    /** A module that exports any of `authenticate`, `allow`, `approve` and `redact`. */
    hooks?: string;
    allowed_hosts?: string[];
    allowed_origins?: string[];
    base_path?: string;
    public_url?: string;
    max_body_bytes?: number;
    max_concurrent?: number;
    max_per_caller?: number;
    client_timeout_ms?: number;
    drain_ms?: number;
    payloads?: boolean;
  };
}
