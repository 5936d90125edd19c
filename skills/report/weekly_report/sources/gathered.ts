import { survivable } from "@skills/core";
import type { Failure, Source } from "./source.js";

export interface Gathered {
  /** One with no passages has nothing for the week. */
  sources: Source[];
  /** What could not be read. */
  failures?: Failure[];
  isCut?: boolean;
}

export function unread(title: string, error: unknown): Failure {
  return { title, reason: survivable(error).summary };
}
