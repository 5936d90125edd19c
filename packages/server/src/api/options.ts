import type { Agent } from "@skills/agent";
import type { RunOptions, Runtime, TraceStore } from "@skills/core";
import type { Incoming, RequestContext } from "../exchange.js";
import type { Runner } from "../runner.js";

export interface ApiOptions {
  /** Its safety level, budget, `allow` rule and `disabled` list hold for every request. */
  runtime: Runtime;
  /** Default: an agent with no scenes, on the same runtime. */
  agent?: Agent;
  /** Default: the runtime and the agent, in this process. */
  runner?: Runner;
  /** The store that the runtime records to. Without it, `/runs` answers 501. */
  traces?: Pick<TraceStore, "read" | "list">;
  /** Default: the run pauses, until its caller answers at `/approvals/ID`. The runtime's own `approve` is not asked. */
  approve?: RunOptions["approve"];
  /** The part of each request's path that comes before the routes, such as `/api/skills`. */
  basePath?: string;
  /** Where clients find the routes, if a proxy changes the path. It is used in links and the OpenAPI document. */
  publicUrl?: string;
  /** The longest silence in an event stream. Default: 15,000. */
  keepAliveMs?: number;
}

/** One request to one route. */
export interface Visit extends RequestContext {
  api: ApiOptions & { runner: Runner; keepAliveMs: number };
  incoming: Incoming;
  body: Uint8Array;
  /** The name or the id in the path. */
  subject: string;
  /** What to put before a route's path to link to it. */
  root: string;
}
