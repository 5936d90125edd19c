import { createRequestStateCodec, type RequestStateCodec, type ServerContext } from "@modelcontextprotocol/server";
import { type Caller, SkillError } from "@skills/core";
import { callerId, canonicalJson, sha256 } from "@skills/core/internal";

const FORMAT = 1;
const SHORTEST_SECRET = 32;
/** In effect never: a paused run expires by the runtime's own rule. */
const TEN_YEARS = 3650 * 86_400;

/** What a client must repeat when it comes back with an answer. */
export interface CallIdentity {
  caller: Caller | undefined;
  skill: string;
  input: unknown;
}

export interface CallStates {
  seal(approvalId: string, call: CallIdentity): Promise<string>;
  /** The approval's id, if we sealed this state for this very call. */
  open(state: string, call: CallIdentity, context: ServerContext): Promise<string | undefined>;
}

/** The `requestState` that a client of 2026-07-28 holds while its user decides. The paused run stays with the runtime. */
export function createCallStates(secret: string | undefined): CallStates {
  if (secret !== undefined && !(secret.length >= SHORTEST_SECRET)) {
    throw new SkillError("invalid_options", `The MCP secret is too short. Give ${SHORTEST_SECRET} or more characters.`);
  }
  type Sealed = { v: number; id: string; call: string };
  // Made on first use, since most servers never ask and Node's crypto is slow to load.
  let made: RequestStateCodec<Sealed> | undefined;
  const codec = (): RequestStateCodec<Sealed> =>
    (made ??= createRequestStateCodec({
      key: secret ?? crypto.getRandomValues(new Uint8Array(32)),
      ttlSeconds: TEN_YEARS,
    }));
  return {
    seal: (id, call) => codec().mint({ v: FORMAT, id, call: digestOf(call) }),
    async open(state, call, context) {
      const sealed = await codec()
        .verify(state, context)
        .catch(() => undefined);
      return sealed?.v === FORMAT && sealed.call === digestOf(call) ? sealed.id : undefined;
    },
  };
}

function digestOf({ caller, skill, input }: CallIdentity): string {
  return sha256(canonicalJson([callerId(caller), skill, input ?? {}]));
}
