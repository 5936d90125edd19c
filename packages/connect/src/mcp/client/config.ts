import { homedir } from "node:os";
import { resolve } from "node:path";
import { parseEnv } from "node:util";
import { isRecord } from "@skills/core";
import { LONGEST_DELAY, messageOf, milliseconds } from "@skills/core/internal";
import { readText } from "@skills/core/tooling";
import { isCredential, type Variables } from "./variables.js";

export interface Program {
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd: string;
}

export interface Remote {
  url: string;
  headers: Record<string, string>;
  /** Undefined if the entry does not say. */
  type: "http" | "sse" | undefined;
}

/** An entry of `mcpServers`, checked and with its variables filled in. */
export interface ServerEntry {
  place: Program | Remote;
  trusts(tool: string): boolean;
  wants(tool: string): boolean;
  timeout: number;
  startTimeout: number;
}

/** Its message reads on from the entry's name. */
export class EntryError extends Error {}

type Fields = Record<string, unknown>;

export function isDisabled(given: unknown): boolean {
  const { disabled, enabled } = Object(given);
  return Boolean(disabled && disabled !== "false") || enabled === false;
}

/** Reads an entry as Claude Desktop, Cursor, VS Code and their kin write it. */
export function readEntry(given: unknown, variables: Variables, folder: string): ServerEntry {
  if (!isRecord(given)) throw new EntryError(" must be an object with a command or a url.");
  const only = field(given, ["tools", "includeTools"], texts);
  const never = field(given, ["disabledTools", "excludeTools"], texts) ?? [];
  const trust = field(given, ["trust"], (value) =>
    typeof value === "boolean" ? value : texts(value, "true, false or "),
  );
  return {
    place: placeOf(given, variables, folder),
    trusts: (tool) => trust === true || (Array.isArray(trust) && trust.includes(tool)),
    wants: (tool) => (!only || only.includes("*") || only.includes(tool)) && !never.includes(tool),
    timeout: field(given, ["timeout"], duration) ?? 60_000,
    startTimeout: field(given, ["startTimeout"], duration) ?? 15_000,
  };
}

function placeOf(given: Fields, variables: Variables, folder: string): Program | Remote {
  const expand = (value: unknown): string => variables.expand(text(value));
  const home = (value: unknown): string => expand(value).replace(/^~(?=$|[\\/])/, homedir);
  const pairs = (value: unknown): Record<string, string> => {
    if (!isRecord(value)) throw new Error("must hold names and their values.");
    const entries = Object.entries(value).flatMap(([key, part]) => {
      if (part === null) return [];
      const expanded = variables.expand(text(part), isCredential(key));
      if (isCredential(key)) variables.protect(expanded.replace(/^(Bearer|Basic|Token) /i, ""));
      return [[key, expanded]];
    });
    return Object.fromEntries(entries);
  };

  const type = field(given, ["type", "transport", "transportType"], kind);
  const command = type === undefined || type === "stdio" ? field(given, ["command"], home) : undefined;
  const url =
    type === "stdio"
      ? undefined
      : field(given, ["url", "serverUrl", "httpUrl"], (value) => address(expand(value), variables));
  if (command && url) throw new EntryError(" has both a command and a url. Keep one.");
  if (url) {
    const headers = field(given, ["headers"], (value) => sendable(pairs(value))) ?? {};
    return { url, headers, type: type as Remote["type"] };
  }
  if (!command) {
    const nested = Object.values(given).some((part) => Object(part).command ?? Object(part).url);
    const wanted = type === undefined ? "a command or a url" : type === "stdio" ? "a command" : "a url";
    throw new EntryError(nested ? " holds further servers. Move them up one level." : ` needs ${wanted}.`);
  }
  const fromFile = field(
    given,
    ["envFile"],
    (value) => parseEnv(readText(resolve(folder, home(value)))) as Record<string, string>,
  );
  for (const [key, value] of Object.entries(fromFile ?? {})) variables.protect(value, `\${${key}}`, isCredential(key));
  return {
    command,
    args: field(given, ["args"], (value) => texts(value).map(home)) ?? [],
    env: { ...fromFile, ...field(given, ["env"], (value) => pairs(value)) },
    cwd: resolve(folder, field(given, ["cwd"], home) ?? "."),
  };
}

/** Reads the first of a field's spellings that is there. A message never shows its value, which may be a secret. */
function field<T>(given: Fields, names: string[], read: (value: unknown) => T): T | undefined {
  const name = names.find((each) => given[each] !== undefined && given[each] !== null);
  try {
    return name === undefined ? undefined : read(given[name]);
  } catch (error) {
    throw new EntryError(`.${name} ${messageOf(error)}`);
  }
}

function text(value: unknown): string {
  if (["string", "number", "boolean"].includes(typeof value)) return String(value);
  throw new Error("must hold only text where it has a list or an object. Put quotes around that value.");
}

function texts(value: unknown, others = ""): string[] {
  if (Array.isArray(value)) return value.map(text);
  throw new Error(`must be ${others}a list, as in ["one", "two"].`);
}

function kind(value: unknown): "stdio" | "http" | "sse" {
  const word = String(value).toLowerCase().replace(/[-_]/g, "");
  if (word === "stdio" || word === "local") return "stdio";
  if (word === "http" || word === "streamablehttp" || word === "remote") return "http";
  if (word === "sse") return word;
  throw new Error("must be stdio, http or sse.");
}

/** Other programs write a bare number, some in seconds and some in milliseconds. */
function duration(value: unknown): number {
  const bare = Number(value);
  const ms = Number.isNaN(bare) ? milliseconds(text(value)) : bare <= 3600 ? bare * 1000 : bare;
  if (ms >= 1 && ms <= LONGEST_DELAY) return ms;
  throw new Error("must be a time such as 30s or 5m.");
}

function address(given: string, variables: Variables): string {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol)) throw new Error("must start with http:// or https://.");
  if (url.username || url.password)
    throw new Error("holds a user or a password. Send them in an Authorization header.");
  for (const [key, value] of url.searchParams) if (isCredential(key)) variables.protect(value);
  return url.href;
}

function sendable(headers: Record<string, string>): Record<string, string> {
  for (const [name, value] of Object.entries(headers)) {
    try {
      new Headers().set(name, value);
    } catch {
      throw new Error(`has ${name}, which holds a line break or a character that HTTP cannot carry.`);
    }
  }
  return headers;
}
