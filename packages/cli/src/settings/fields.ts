import type { Scene } from "@skills/agent";
import type { McpServerConfig } from "@skills/connect/mcp";
import type { RuntimeOptions, SafetyLevel } from "@skills/core";

export interface Endpoint {
  base_url?: string;
  model?: string;
  api?: "chat" | "responses";
  timeout_ms?: number;
  structured_output?: boolean;
  tool_calling?: "native" | "json";
  extra_body?: Record<string, unknown>;
}

/** agent-skills.yaml. settings.schema.json describes each field. */
export interface Settings {
  skills?: string[];
  disabled?: string[];
  registry?: string;
  safety?: SafetyLevel;
  isolation?: RuntimeOptions["isolation"];
  concurrency?: number;
  max_tokens?: number;
  pause_for?: string;
  budget?: { steps?: number; tokens?: number; depth?: number };
  agent?: {
    stepwise?: boolean;
    shortlist?: number;
    max_turns?: number;
    instructions?: string;
    allow_domains?: string[];
  };
  scenes?: Record<string, Scene>;
  model?: Endpoint & { small_model?: string; fallback?: Endpoint & { model: string } };
  embedding?: { model?: string; base_url?: string; local?: string; pooling?: "mean" | "cls" };
  files?: { roots?: string[] };
  http?: {
    allow_hosts?: string[];
    allow_domains?: string[];
    timeout_ms?: number;
    max_bytes?: number;
    max_redirects?: number;
  };
  workspace?: { layers?: { folders: string[]; only?: string[] }[]; ignore?: string[] };
  config?: Record<string, Record<string, unknown>>;
  cluster?: {
    /** With no password. `AGENT_SKILLS_REDIS_URL` may have one, and comes first. */
    redis?: string;
    s3?: { url?: string; region?: string };
    namespace?: string;
    timeout?: string;
    lease?: string;
    patience?: string;
    keep_results?: string;
    max_queued?: number;
    cache_bytes?: number;
    artifact_bytes?: number;
    worker?: { concurrency?: number; drain?: string };
  };
  eval?: { repeats?: number; concurrency?: number; max_turns?: number };
  mcpServers?: Record<string, McpServerConfig>;
  /** What the `mcp` command serves. */
  mcp?: {
    skills?: string[];
    scene?: string;
    search?: boolean;
    approved?: string[];
    host?: string;
    port?: number;
  };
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
  traces?: { payloads?: boolean; max_bytes?: number; max_age?: string };
}
