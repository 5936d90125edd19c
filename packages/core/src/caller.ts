import { SkillError } from "./errors.js";

/** Who a run is for. The id keeps callers' data apart; other fields are for your tools, and are never stored. */
export type Caller = string | { readonly id: string | number; readonly [field: string]: unknown };

export function callerId(caller: Caller | undefined): string | undefined {
  if (caller === undefined) return undefined;
  const id: unknown = typeof caller === "object" ? caller?.id : caller;
  if ((typeof id === "string" && id !== "") || Number.isFinite(id)) return String(id);
  throw new SkillError("invalid_options", 'caller has no id. Pass a name, or an object such as { id: "user-7" }.');
}
