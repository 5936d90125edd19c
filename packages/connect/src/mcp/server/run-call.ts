import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  inputRequired,
  type InputRequiredResult,
  inputResponse,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { type Approve, type Listing, type PendingApproval, type RunResult, SkillError } from "@skills/core";
import { hasEffects } from "@skills/core/internal";
import { type CallIdentity, createCallStates } from "./call-state.js";
import type { McpOptions } from "./options.js";
import { progressFor } from "./progress.js";
import { approves, canAsk, formOf } from "./question.js";

const QUESTION = "approval";
/** How long a client of 2025-11-25 may keep a question open. */
const ANSWER_WITHIN = 3_600_000;

/** One request, and who made it. */
export interface Exchange {
  server: Server;
  context: ServerContext;
  /** `modern` is 2026-07-28, where a server cannot ask anything while it handles a request. */
  era: "legacy" | "modern";
  caller: CallIdentity["caller"];
}

export type RunCall = (
  exchange: Exchange,
  listing: Listing,
  input: unknown,
) => Promise<RunResult | InputRequiredResult>;

/** Runs a skill for a client, and carries the runtime's questions to that client's user. */
export function createRunCall({ runtime, safety, approve: hostRule, approved = [], secret }: McpOptions): RunCall {
  const states = createCallStates(secret);

  function approverFor({ server, context, era }: Exchange, called: string): Approve {
    return async (question) => {
      const verdict = hostRule ? await hostRule(question) : "pause";
      if (verdict !== "pause") return verdict;
      // A question with a reason is about more than the side effects that the user knew of.
      const listed =
        approved === true || (!question.reason && [called, question.skill].some((name) => approved.includes(name)));
      if (listed) return true;
      const declared =
        era === "modern"
          ? Object(context.mcpReq.envelope)[CLIENT_CAPABILITIES_META_KEY]
          : server.getClientCapabilities();
      if (!canAsk(declared as ClientCapabilities | undefined)) {
        const fix = question.reason
          ? ""
          : ` The user can list ${question.skill} under mcp.approved in the server's settings.`;
        throw new Error(`This MCP client has no elicitation, so it cannot ask its user.${fix}`);
      }
      if (era === "modern") return "pause";
      const request = { method: "elicitation/create", params: formOf(question) } as const;
      return approves(await context.mcpReq.send(request, { signal: question.signal, timeout: ANSWER_WITHIN }));
    };
  }

  async function askByRetry(approval: PendingApproval, call: CallIdentity): Promise<InputRequiredResult> {
    return inputRequired({
      inputRequests: { [QUESTION]: { method: "elicitation/create", params: formOf(approval) } },
      requestState: await states.seal(approval.id, call),
    });
  }

  return async (exchange, { skill, safety_tags }, input) => {
    const { context, caller } = exchange;
    const call = { caller, skill: skill.name, input };
    const progress = progressFor(context);
    // A run with an approver keeps a journal, which one that can ask nothing need not pay for.
    const mayAsk = hasEffects(safety_tags) || skill.dependencies.length > 0;
    const approve = mayAsk ? approverFor(exchange, skill.name) : undefined;
    const options = { caller, signal: context.mcpReq.signal, safety, approve, onEvent: progress?.onEvent };
    try {
      const state = context.mcpReq.requestState<string>();
      if (state === undefined) return await runtime.run(skill.name, input, options);

      const id = await states.open(state, call, context);
      if (id === undefined) {
        const message = "This requestState was not given for this call. Call the tool again without it.";
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, message, { reason: "invalid_request_state" });
      }
      const answer = inputResponse(context.mcpReq.inputResponses, QUESTION);
      if (answer.kind !== "elicit") return await askByRetry(await runtime.pending(id, caller), call);
      return await runtime.resume(id, { ...options, approved: approves(answer) });
    } catch (error) {
      if (error instanceof SkillError && error.approval) return await askByRetry(error.approval, call);
      throw error;
    } finally {
      progress?.stop();
    }
  };
}
