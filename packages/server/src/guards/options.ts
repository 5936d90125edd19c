import { type Caller, SkillError } from "@skills/core";
import { checkCounts } from "@skills/core/internal";

type Verdict = Caller | undefined | null | false;

/** Names who a request is from, by its headers. Nothing, or `false`, refuses it with 401. */
export type Authenticate = (request: Request) => Verdict | Promise<Verdict>;

export interface GuardOptions {
  /** Clients send it as `Authorization: Bearer TOKEN`. Default: `AGENT_SKILLS_TOKEN`. `null` ignores that variable. */
  token?: string | null;
  /** With a token too, it is asked only about requests that hold the token. */
  authenticate?: Authenticate;
  /** The names by which clients reach the server, beyond localhost: `api.example.com`, `*.example.com` or `*`. */
  allowedHosts?: readonly string[];
  /** The web pages of other origins that may call it, such as `https://app.example.com`. */
  allowedOrigins?: readonly string[];
  /** Default: 4 MiB. */
  maxBodyBytes?: number;
  /** Requests in hand at once. Default: 256. */
  maxConcurrent?: number;
  /** The same, for each caller that `authenticate` names. Default: a quarter of `maxConcurrent`. */
  maxPerCaller?: number;
  /** Hears of faults that clients are told nothing about. */
  onError?: (error: unknown) => void;
}

const SHORTEST_TOKEN = 16;

export function optionError(message: string): SkillError {
  return new SkillError("invalid_options", message);
}

export function checkTexts(name: string, list: unknown): asserts list is readonly string[] {
  if (Array.isArray(list) && list.every((item) => typeof item === "string")) return;
  throw optionError(`${name} is ${JSON.stringify(list)}, but must be a list of texts.`);
}

/** The token in force. `exposure` says why other machines can reach the server, if they can. */
export function checkCredentials(options: GuardOptions, exposure: string | undefined): string | undefined {
  const { authenticate, maxBodyBytes, maxConcurrent, maxPerCaller } = options;
  checkCounts({ maxBodyBytes, maxConcurrent, maxPerCaller });
  if (authenticate !== undefined && typeof authenticate !== "function") {
    throw optionError("authenticate must be a function that takes a Request and returns its caller.");
  }
  // A variable that was read from a file often ends with a line break.
  const token = options.token === undefined ? process.env.AGENT_SKILLS_TOKEN?.trim() || null : options.token;
  const make = "Set AGENT_SKILLS_TOKEN to the output of: openssl rand -hex 32";
  if (token === null) {
    if (exposure && !authenticate) throw optionError(`${exposure}, so it needs a token or authenticate. ${make}`);
    return undefined;
  }
  if (typeof token !== "string" || !/^[!-~]+$/.test(token)) {
    throw optionError(`The token must be ASCII text with no spaces. ${make}`);
  }
  if (exposure && token.length < SHORTEST_TOKEN) {
    throw optionError(`${exposure}, so its token needs at least ${SHORTEST_TOKEN} characters. ${make}`);
  }
  return token;
}
