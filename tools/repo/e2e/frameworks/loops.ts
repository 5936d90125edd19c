// Each framework's real agent loop, written as its users would write it: with no cast.
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { Command, END, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
import { Agent, OpenAIProvider, Runner, RunState, tool as agentsTool } from "@openai/agents";
import {
  type SkillSource,
  toAiSdkTools,
  toLangChainTools,
  toOpenAiAgentsTools,
  toOpenAiChatTools,
  toOpenAiResponsesTools,
  type ToolOptions,
} from "@skills/connect";
import { generateText, type ModelMessage, stepCountIs, streamText } from "ai";
import { createAgent, createMiddleware, tool } from "langchain";
import OpenAI from "openai";
import { z } from "zod";
import { type ScriptedCall, startScriptedEndpoint } from "../../scripted-endpoint.js";

export const endpoint = await startScriptedEndpoint((prompt) => JSON.parse(prompt));
Object.assign(process.env, endpoint.env);
export const aiModel = createOpenAICompatible({ name: "scripted", baseURL: endpoint.env.OPENAI_BASE_URL })("scripted");
const client = new OpenAI();
const model = "scripted";

export interface Request {
  /** The calls that the model will make, as JSON. */
  prompt: string;
  user: string;
  signal?: AbortSignal;
}

export interface Setup extends Omit<ToolOptions, "caller"> {
  /** A person who answers in the framework's own approval flow. */
  person?: (tool: string) => boolean;
}

/** Makes the tools once, and gives a function that serves one request and returns the model's answer. */
export type Loop = (skills: SkillSource, setup: Setup) => (request: Request) => Promise<string>;

function optionsOf({ person, ...options }: Setup) {
  return { ...options, approve: person ? ("framework" as const) : options.approve, caller: userOf };
}
const userOf = ({ user }: { user: string }) => user;

function aiSdk(streamed: boolean): Loop {
  return (skills, setup) => {
    const tools = toAiSdkTools(skills, optionsOf(setup));
    return async ({ prompt, user, signal: abortSignal }) => {
      const toolsContext = Object.fromEntries(Object.keys(tools).map((name) => [name, { user }]));
      const messages: ModelMessage[] = [{ role: "user", content: prompt }];
      for (;;) {
        const call = { model: aiModel, tools, toolsContext, messages, abortSignal, stopWhen: stepCountIs(5) };
        const result = streamed ? streamText(call) : await generateText(call);
        const asked = (await result.content).filter((part) => part.type === "tool-approval-request");
        if (asked.length === 0) return result.text;
        messages.push(...(await result.responseMessages), {
          role: "tool",
          content: asked.map(({ approvalId, toolCall }) => {
            return { type: "tool-approval-response", approvalId, approved: setup.person!(toolCall.toolName) };
          }),
        });
      }
    };
  };
}

function agents(useResponses: boolean): Loop {
  const runner = new Runner({ modelProvider: new OpenAIProvider({ useResponses }), tracingDisabled: true });
  return (skills, setup) => {
    const tools = toOpenAiAgentsTools(skills, { ...optionsOf(setup), tool: agentsTool });
    const agent = new Agent<{ user: string }>({ name: "Shop", model, tools });
    return async ({ prompt, user, signal }) => {
      let result = await runner.run(agent, prompt, { context: { user }, signal });
      while (result.interruptions.length > 0) {
        // Through text, as when the answer comes to another process.
        const state = await RunState.fromString<{ user: string }, typeof agent>(agent, result.state.toString());
        for (const asked of state.getInterruptions()) state[setup.person!(asked.name!) ? "approve" : "reject"](asked);
        result = await runner.run(agent, state, { signal });
      }
      return result.finalOutput!;
    };
  };
}

const contextSchema = z.object({ user: z.string() });
const Asked = z.object({
  __interrupt__: z.array(z.object({ value: z.object({ actionRequests: z.array(z.object({ name: z.string() })) }) })),
});

/** The answer to what a graph has stopped to ask, if it has. */
function resumeOf(result: unknown, { person }: Setup) {
  const name = Asked.safeParse(result).data?.__interrupt__[0]?.value.actionRequests[0]?.name;
  return name && { resume: { decisions: [{ type: person!(name) ? "approve" : "reject" }] } };
}

const langChain: Loop = (skills, setup) => {
  const agent = createAgent({
    model: new ChatOpenAI({ model }),
    tools: toLangChainTools(skills, { ...optionsOf(setup), tool }),
    // With such middleware, an error that a tool throws ends the agent.
    middleware: [createMiddleware({ name: "watch", wrapToolCall: (request, next) => next(request) })],
    checkpointer: new MemorySaver(),
    contextSchema,
  });
  return async ({ prompt, user, signal }) => {
    const config = { context: { user }, signal, configurable: { thread_id: crypto.randomUUID() } };
    let result = await agent.invoke({ messages: [{ role: "user", content: prompt }] }, config);
    for (let answer; (answer = resumeOf(result, setup));) result = await agent.invoke(new Command(answer), config);
    return result.messages.at(-1)!.text;
  };
};

const langGraph: Loop = (skills, setup) => {
  const tools = toLangChainTools(skills, { ...optionsOf(setup), tool });
  const bound = new ChatOpenAI({ model }).bindTools(tools);
  const graph = new StateGraph(MessagesAnnotation, contextSchema)
    .addNode("model", async ({ messages }) => ({ messages: [await bound.invoke(messages)] }))
    .addNode("tools", new ToolNode(tools))
    .addEdge(START, "model")
    .addConditionalEdges("model", toolsCondition, ["tools", END])
    .addEdge("tools", "model")
    .compile({ checkpointer: new MemorySaver() });
  return async ({ prompt, user, signal }) => {
    const config = { context: { user }, signal, configurable: { thread_id: crypto.randomUUID() } };
    let result = await graph.invoke({ messages: [{ role: "user", content: prompt }] }, config);
    for (let answer; (answer = resumeOf(result, setup));) result = await graph.invoke(new Command(answer), config);
    return result.messages.at(-1)!.text;
  };
};

const chat: Loop = (skills, setup) => {
  const { tools, run } = toOpenAiChatTools(skills, setup);
  return async ({ prompt, user: caller, signal }) => {
    const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: prompt }];
    for (;;) {
      const { message } = (await client.chat.completions.create({ model, tools, messages }, { signal })).choices[0]!;
      if (!message.tool_calls) return message.content!;
      messages.push(message, ...(await run(message.tool_calls, { caller, signal })));
    }
  };
};

const runTools: Loop = (skills, setup) => {
  return async ({ prompt, user: caller, signal }) => {
    const { tools } = toOpenAiChatTools(skills, { ...setup, caller });
    const runner = client.chat.completions.runTools(
      { model, tools, messages: [{ role: "user", content: prompt }] },
      { signal },
    );
    return (await runner.finalContent())!;
  };
};

const responses: Loop = (skills, setup) => {
  const { tools, run } = toOpenAiResponsesTools(skills, setup);
  return async ({ prompt, user: caller, signal }) => {
    let response = await client.responses.create({ model, tools, input: prompt }, { signal });
    for (let input; (input = await run(response.output, { caller, signal })).length > 0;) {
      response = await client.responses.create({ model, tools, input, previous_response_id: response.id }, { signal });
    }
    return response.output_text;
  };
};

export const ASKING_LOOPS: Record<string, Loop> = {
  "AI SDK, generateText": aiSdk(false),
  "AI SDK, streamText": aiSdk(true),
  "OpenAI Agents, Responses": agents(true),
  "OpenAI Agents, chat completions": agents(false),
  "LangChain, createAgent": langChain,
  "LangGraph, ToolNode": langGraph,
};

export const LOOPS: Record<string, Loop> = {
  ...ASKING_LOOPS,
  "openai, chat completions": chat,
  "openai, runTools": runTools,
  "openai, Responses": responses,
};

/** A request whose model makes these calls in one turn. */
export function calling(...calls: [name: string, input: object | string][]): Request {
  const script = calls.map(([name, input]): ScriptedCall => [
    name,
    typeof input === "string" ? input : JSON.stringify(input),
  ]);
  return { prompt: JSON.stringify(script), user: "ann" };
}
