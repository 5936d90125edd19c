import { SkillError } from "@skills/core";
import { checkCounts } from "@skills/core/internal";
import type { History } from "./history.js";
import type { Scene } from "./scene.js";
import type { ShelfOptions } from "./shelf.js";

export interface AgentSettings extends ShelfOptions {
  /** The model decides again after every skill, rather than planning ahead. */
  stepwise?: boolean;
  /** The most model calls for choosing and answering. Default: 12. */
  maxTurns?: number;
  /** Added to the system prompt. */
  instructions?: string;
  /** Domains, with their subdomains, at which the model may compose URLs even after the run has read private data. */
  allowDomains?: readonly string[];
}

/** Plain JSON, which is saved if the run pauses. */
export interface Request {
  request: string;
  history?: History;
  scene?: Scene;
}

const LONGEST_REQUEST = 1_000_000;

export function checkSettings({ shortlist, maxTurns, allowDomains = [] }: AgentSettings): void {
  if (
    !Array.isArray(allowDomains) ||
    allowDomains.some((domain) => typeof domain !== "string" || /[/:@]/.test(domain))
  ) {
    const fix = 'a list of domains with no scheme, port or path, such as ["example.org"]';
    throw new SkillError("invalid_options", `allowDomains is ${JSON.stringify(allowDomains)}, but must be ${fix}.`);
  }
  checkCounts({ shortlist, maxTurns });
}

export function checkRequest(request: unknown): void {
  if (typeof request === "string" && request.trim() && request.length <= LONGEST_REQUEST) return;
  throw new SkillError("invalid_input", `The request must be text of 1 to ${LONGEST_REQUEST} characters.`);
}
