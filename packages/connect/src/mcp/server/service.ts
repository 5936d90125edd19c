import {
  type CallToolRequest,
  type CallToolResult,
  type InputRequiredResult,
  isInputRequiredResult,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { type Caller, SkillError } from "@skills/core";
import { clip, suggest, toSkillError } from "@skills/core/internal";
import { IDENTITY } from "../identity.js";
import type { McpOptions } from "./options.js";
import { failureOf, resultOf } from "./results.js";
import { createRunCall, type Exchange } from "./run-call.js";
import { createFind, FIND, readArguments, RUN, searchTools } from "./search-tools.js";
import { createSelection } from "./selection.js";
import { toolOf } from "./tools.js";

type Answer = CallToolResult | InputRequiredResult;

/** The runtime checks every value. Without this, the SDK would set up its own ajv for each connection. */
const NO_VALIDATOR = {
  getValidator(): never {
    throw new Error("The runtime validates, not the SDK.");
  },
};

/** What both transports serve. */
export interface Service {
  /** A server for one connection, session or request. */
  open(era: Exchange["era"]): Server;
  /** Resolves once the calls in hand have ended, with their cleanups, and their traces are stored. */
  settled(): Promise<void>;
}

export function createService(options: McpOptions, callerOf: (context: ServerContext) => Caller | undefined): Service {
  const { runtime, search, instructions, onError } = options;
  const selection = createSelection(options);
  const runCall = createRunCall(options);
  const find = search && createFind(selection, search);
  const inHand = new Set<Promise<unknown>>();

  function unknown(kind: string, name: string, known: string[]): string {
    const wanted = clip(name, 128);
    return `There is no ${kind} named "${wanted}".${suggest(wanted, known)}`;
  }

  async function refuseUnknown(name: string, caller: Caller | undefined): Promise<never> {
    const served = (await selection.list(caller)).map(({ skill }) => skill.name);
    if (find) throw new SkillError("not_found", `${unknown("skill", name, served)} Use ${FIND}.`);
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, unknown("tool", name, served));
  }

  function track<T>(work: Promise<T>): Promise<T> {
    const forget = (): boolean => inHand.delete(work);
    inHand.add(work);
    work.then(forget, forget);
    return work;
  }

  async function answer(exchange: Exchange, { name, arguments: given }: CallToolRequest["params"]): Promise<Answer> {
    if (find && name === FIND) return find(exchange, given);
    if (find && name !== RUN)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, unknown("tool", name, [FIND, RUN]));
    const call = find
      ? await readArguments<{ skill: string; input: unknown }>(RUN, given)
      : { skill: name, input: given };

    const { server, caller } = exchange;
    const listing = selection.get(call.skill, caller) ?? (await refuseUnknown(call.skill, caller));
    try {
      const run = await runCall(exchange, listing, call.input);
      return isInputRequiredResult(run) ? run : resultOf(server, listing.skill, find ? {} : listing.skill.output, run);
    } catch (error) {
      // A skill that `allow` rules out must look like one that does not exist.
      if (runtime.find(call.skill, { caller })) throw error;
      return refuseUnknown(call.skill, caller);
    }
  }

  return {
    // The SDK's McpServer would compile and check each schema a second time.
    open(era) {
      const server = new Server(IDENTITY, {
        capabilities: { tools: {} },
        instructions,
        jsonSchemaValidator: NO_VALIDATOR,
      });
      server.onerror = onError;
      server.setRequestHandler("tools/list", async (_request, context) => {
        const listings = await track(selection.list(callerOf(context)));
        return { tools: find ? searchTools(listings) : listings.map(toolOf) };
      });
      server.setRequestHandler("tools/call", ({ params }, context) => {
        const exchange = { server, context, era, caller: callerOf(context) };
        return track(answer(exchange, params)).catch((error) => {
          if (error instanceof ProtocolError) throw error;
          return failureOf(toSkillError(error));
        });
      });
      return server;
    },
    async settled() {
      await Promise.allSettled(inHand);
      await runtime.flush();
    },
  };
}
