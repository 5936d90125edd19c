import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Caller, type Payloads, type RunOptions, SkillError } from "@skills/core";
import { messageOf, suggest } from "@skills/core/internal";
import type { GuardOptions } from "@skills/server";

interface Hooks extends Pick<GuardOptions, "authenticate">, Pick<RunOptions, "allow" | "approve"> {
  redact?: Exclude<Payloads, boolean>;
  /** For a cluster's workers, which are given only a caller's id. */
  callerOf?: (id: string) => Caller | Promise<Caller>;
}

const NAMES = ["authenticate", "allow", "approve", "redact", "callerOf"];

/** Any other export is refused, because a hook whose name is mistyped would leave the server open. */
export async function loadHooks(file: string | undefined): Promise<Hooks> {
  if (file === undefined) return {};
  const fault = (why: string, cause?: unknown): SkillError =>
    new SkillError("invalid_settings", `serve.hooks names ${file}, which ${why}`, { cause });
  if (!existsSync(file)) throw fault("does not exist. Give a path from the folder of the settings.");
  const exported = await import(pathToFileURL(file).href).catch((cause) => {
    throw fault(`did not load as JavaScript: ${messageOf(cause)}`, cause);
  });
  // CommonJS arrives as a default export, beside a copy under the name `module.exports`.
  const { default: all, "module.exports": _, ...named } = exported;
  const hooks = { ...all, ...named };
  const wanted = `Export only functions named ${NAMES.join(", ")}.`;
  if (typeof all === "function") throw fault(`has a function as its default export. ${wanted}`);
  if (Object.keys(hooks).length === 0) throw fault(`exports no hook. ${wanted}`);
  for (const [name, hook] of Object.entries(hooks)) {
    if (!NAMES.includes(name)) throw fault(`exports ${name}.${suggest(name, NAMES)} ${wanted}`);
    if (typeof hook !== "function") throw fault(`exports ${name} as a value. ${wanted}`);
  }
  return hooks;
}
