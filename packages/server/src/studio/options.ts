import type { Agent } from "@skills/agent";
import type { Problem, Runtime, Skill, TraceStore } from "@skills/core";
import type { StoredEval, WhyOptions } from "@skills/insights";
import type { ListenOptions } from "../listen.js";
import type { GraphNode } from "./views.js";

export interface StudioOptions extends Pick<ListenOptions, "port" | "maxBodyBytes" | "drainMs" | "onError"> {
  runtime: Runtime;
  /** The store that the runtime records to. The studio shows every caller's runs, with their payloads. */
  traces: Pick<TraceStore, "read" | "list">;
  /** Default: an agent with no scenes, on the same runtime. */
  agent?: Agent;
  /** The project's name. */
  title?: string;
  /** False makes the chat say how to set up a model. */
  hasModel?: boolean;
  /** The names of the agent's scenes. */
  scenes?: readonly string[];
  /** Why some skills did not load. */
  problems?: readonly Problem[];
  /** How the agent ranks skills, to explain why it did not call one. */
  ranking?: Pick<WhyOptions, "shortlist" | "embedder" | "vectors">;
  /** What the runtime does not know: the workspace's packages, and which skills need them. */
  packages?(): Promise<GraphNode[]>;
  /** A skill's changelog in Markdown, if it has one. */
  changelog?(skill: Skill): string | undefined;
  /** Default: the last results in the state folder. */
  evals?(): Promise<StoredEval[]>;
}
