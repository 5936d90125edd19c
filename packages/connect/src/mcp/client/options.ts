import type { Duration, Problem, Skill, Store } from "@skills/core";

/** One entry of `mcpServers`. Keys that only other programs know are ignored. */
export interface McpServerConfig {
  command?: string;
  args?: readonly (string | number | boolean)[];
  env?: Readonly<Record<string, string | number | boolean | null>>;
  envFile?: string;
  cwd?: string;
  url?: string;
  headers?: Readonly<Record<string, string>>;
  /** `stdio`, `http` or `sse`. Default: by `command` or `url`. */
  type?: string;
  disabled?: boolean;
  /** Its tools, or those listed, need no approval, and their hints are believed. */
  trust?: boolean | readonly string[];
  /** Only these of its tools become skills. */
  tools?: readonly string[];
  disabledTools?: readonly string[];
  /** For one call. Default: `60s`. */
  timeout?: Duration;
  /** For starting it and listing its tools. Default: `15s`. */
  startTimeout?: Duration;
  [other: string]: unknown;
}

export interface McpClientOptions {
  /** Where `${NAME}` is looked up. Default: the process's environment. */
  env?: Readonly<Record<string, string | undefined>>;
  /** What relative paths start from. Default: the working folder. */
  cwd?: string;
  /** Added to the environment of every server that is started. */
  childEnv?: Readonly<Record<string, string>>;
  /** The settings' file, for messages. */
  file?: string;
  /** Skills' names that are in use. A tool that would get one gets a suffix. */
  taken?: readonly string[];
  /** Leaves alone each server that cannot have a skill of one of these names. */
  only?: readonly string[];
  /** Keeps each server's list of tools for a day. A server whose list is here starts only when it is called. */
  store?: Store;
  /** Asks every server, whatever the store holds. One that has just been silent gets only two seconds. */
  refresh?: boolean;
  /** Hears of a server that has kept us waiting for two seconds. */
  onWait?: (server: string) => void;
}

export interface McpSkills {
  skills: Skill[];
  /** Each server or tool that did not load, and why. */
  problems: Problem[];
  /** Those of the problems that may be why a skill is missing: its name is one that a failed server would give. */
  faultsOf(skill: string): Problem[];
  /** Ends the sessions, and the processes that were started. */
  close(): Promise<void>;
}
