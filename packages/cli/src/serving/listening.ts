// What `serve` and `mcp --http` share.
import { redact } from "@skills/core";
import { messageOf } from "@skills/core/internal";
import type { ListenOptions } from "@skills/server";
import { type Arguments, UsageError } from "../arguments.js";
import { note, paint } from "../print/terminal.js";
import type { Settings } from "../settings/fields.js";

export function guardsOf(section: NonNullable<Settings["serve"]>): ListenOptions {
  return {
    allowedHosts: section.allowed_hosts,
    allowedOrigins: section.allowed_origins,
    maxBodyBytes: section.max_body_bytes,
    maxConcurrent: section.max_concurrent,
    maxPerCaller: section.max_per_caller,
    clientTimeoutMs: section.client_timeout_ms,
    drainMs: section.drain_ms,
    onError: report,
  };
}

export function portOf(given: Arguments): number | undefined {
  const port = given.value("port");
  if (port === undefined) return undefined;
  if (/^\d+$/.test(port) && Number(port) <= 65_535) return Number(port);
  throw new UsageError(`--port is "${port}", but must be a number up to 65535. 0 takes any free port.`);
}

export function report(error: unknown): void {
  note(paint("red", "Problem: "), redact(Object(error).stack ?? messageOf(error)));
}

/** One skill's stray rejection must not end every other caller's run. Nor must a log that can no longer be written. */
export function outliveStrayErrors(onError: (error: unknown) => void = report): void {
  process.on("uncaughtException", (error) => onError(error));
  process.stderr.on("error", () => {});
}
