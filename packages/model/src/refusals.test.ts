import type { ChatRequest } from "@skills/core";
import { describe, expect, it } from "vitest";
import {
  afterCalls,
  type Answer,
  call,
  endpoint,
  HELLO,
  refuses,
  says,
  TIDES,
  WITH_TOOLS,
} from "../test-support/index.js";

const HI = says({ content: "Hi" });
const CALLED = says({ tool_calls: [call("tides")] });
const JSON_CALL = says({ content: '{"tool":"tides","arguments":{}}' });
const RESPONSE = { body: { output: [{ type: "function_call", call_id: "one", name: "tides", arguments: "{}" }] } };

describe("a model with no tool calling", () => {
  it.each([
    refuses("registry.ollama.ai/library/gemma3:4b does not support tools"),
    refuses("No endpoints found that support tool use.", 404),
    refuses("tools param requires --jinja flag", 500),
    refuses("Unsupported param: tools", 500),
    refuses('"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'),
    refuses("Function calling is not enabled for models/gemma-3-27b-it"),
    refuses("`tool calling` is not supported with this model"),
    refuses("该模型不支持工具调用"),
  ])("is asked for JSON after %j, and only that model is", async (refusal) => {
    const { model, requests } = await endpoint(
      ({ body }) => (body.model === "little" ? CALLED : body.tools ? refusal : JSON_CALL),
      { smallModel: "little" },
    );
    expect(await model.chat(WITH_TOOLS)).toMatchObject({
      message: { toolCalls: [{ name: "tides" }] },
      mended: ["asked for tool calls as JSON"],
    });
    for (const small of [false, true]) await model.chat({ ...WITH_TOOLS, small });
    expect(requests.map(({ body }) => "tools" in body)).toEqual([true, false, false, true]);
  });

  it("is asked in words alone if it has no response_format either", async () => {
    const { model, requests } = await endpoint([
      refuses("large does not support Function Calling"),
      refuses("This response_format type is unavailable now"),
      JSON_CALL,
    ]);
    expect((await model.chat(WITH_TOOLS)).message.toolCalls).toHaveLength(1);
    expect(Object.keys(requests[2]!.body)).toEqual(["model", "messages"]);
  });

  it("is reported if native calls were demanded", async () => {
    const { model } = await endpoint([refuses("large does not support tools"), JSON_CALL], { toolCalling: "native" });
    await expect(model.chat(WITH_TOOLS)).rejects.toThrow("does not support tools");
  });

  it("is not remembered as one if the change did not help", async () => {
    const { model, requests } = await endpoint([
      refuses("large does not support tools"),
      refuses("No such knob"),
      CALLED,
    ]);
    await expect(model.chat(WITH_TOOLS)).rejects.toThrow("No such knob");
    await model.chat(WITH_TOOLS);
    expect(requests[2]!.body.tools).toHaveLength(1);
  });
});

describe("a model that refuses tools while it reasons", () => {
  const REFUSAL = refuses("tools need reasoning_effort none, or /v1/responses");
  const NO_NONE = refuses("Unsupported value: 'reasoning_effort' does not support 'none' with this model.");
  const routes = (requests: { url?: string; body: any }[]) =>
    requests.map(({ url, body }) => `${url} ${body.reasoning_effort ?? body.reasoning?.effort ?? ""}`.trim());

  it("has its reasoning turned off, only when there are tools", async () => {
    const { model, requests } = await endpoint([REFUSAL, CALLED]);
    for (const request of [WITH_TOOLS, WITH_TOOLS, HELLO]) await model.chat(request);
    expect(requests.map(({ body }) => body.reasoning_effort)).toEqual([undefined, "none", "none", undefined]);
  });

  it.each([REFUSAL, NO_NONE])("moves to the Responses API if that gets %j", async (second) => {
    const { model, requests } = await endpoint([REFUSAL, second, RESPONSE]);
    for (const _ of [1, 2]) expect((await model.chat(WITH_TOOLS)).message.toolCalls).toHaveLength(1);
    expect(routes(requests)).toEqual([
      "/v1/chat/completions",
      "/v1/chat/completions none",
      "/v1/responses",
      "/v1/responses",
    ]);
  });

  it("keeps an effort that the user chose", async () => {
    const { model, requests } = await endpoint([REFUSAL, RESPONSE], { extraBody: { reasoning_effort: "high" } });
    await model.chat(WITH_TOOLS);
    expect(routes(requests)).toEqual(["/v1/chat/completions high", "/v1/responses high"]);
  });

  it("is asked for JSON behind a gateway with no Responses API", async () => {
    const { model } = await endpoint(({ url, body }) =>
      url!.endsWith("responses") ? refuses("Not found", 404) : body.tools ? REFUSAL : JSON_CALL,
    );
    expect((await model.chat(WITH_TOOLS)).message.toolCalls).toHaveLength(1);
  });

  it("fails in the end, if everything is refused", async () => {
    const { model, requests } = await endpoint([REFUSAL]);
    await expect(model.chat(WITH_TOOLS)).rejects.toThrow("tools need reasoning_effort none");
    expect(requests).toHaveLength(3);
  });

  it("stays on chat completions if told to", async () => {
    const { model } = await endpoint([refuses("This model is only supported in v1/responses", 404), RESPONSE], {
      api: "chat",
    });
    await expect(model.chat(HELLO)).rejects.toThrow("only supported in v1/responses");
  });
});

describe("a forced call", () => {
  const extraBody = { tool_choice: "required" };
  const REFUSAL = refuses("tool_choice is unavailable while thinking");

  it("is asked for again without force, and never in a request with no tools", async () => {
    const { model, requests } = await endpoint([HI, REFUSAL, CALLED], { extraBody });
    await model.chat(HELLO);
    expect((await model.chat(WITH_TOOLS)).mended).toEqual(["left out tool_choice"]);
    expect(requests.map(({ body }) => body.tool_choice)).toEqual([undefined, "required", undefined]);
  });

  it("is an error if no call comes", async () => {
    await expect((await endpoint([REFUSAL, HI], { extraBody })).model.chat(WITH_TOOLS)).rejects.toThrow("made no call");
  });
});

describe("a history from another provider", () => {
  const request = afterCalls({
    role: "assistant",
    content: "",
    toolCalls: [{ id: "call_of_another", name: "tides", arguments: "{}" }],
  });
  const id = expect.stringMatching(/^[a-z0-9]{9}$/);

  it.each<[Answer, object[]]>([
    [
      refuses("The `reasoning_content` in the thinking mode must be passed back to the API."),
      [{ reasoning_content: "" }, {}],
    ],
    [
      { status: 400, body: [{ error: { message: "Function call is missing a thought_signature" } }] },
      [{ tool_calls: [{ extra_content: { google: {} } }] }, {}],
    ],
    [
      refuses("Tool call id was call_of_another but must be a-z, A-Z, 0-9, with a length of 9."),
      [{ tool_calls: [{ id }] }, { tool_call_id: id }],
    ],
  ])("is mended after %j", async (refusal, messages) => {
    const { model, requests } = await endpoint([refusal, HI]);
    await model.chat(request);
    expect(requests[1]!.body.messages.slice(1)).toMatchObject(messages);
  });
});

it("leaves out the reasoning that a provider sends but will not take back", async () => {
  const { model, requests } = await endpoint([
    says({ reasoning: "Hm", tool_calls: [call("tides")] }),
    refuses("'messages.1': property 'reasoning' is unsupported"),
    HI,
  ]);
  await model.chat(afterCalls((await model.chat(WITH_TOOLS)).message));
  expect(requests.map(({ body }) => body.messages[1]?.reasoning)).toEqual([undefined, "Hm", undefined]);
});

it("drops a count that the server cannot make a grammar of", async () => {
  const { model, requests } = await endpoint([refuses("Failed to initialize samplers: failed to parse grammar"), HI]);
  await model.chat({
    ...HELLO,
    tools: [{ ...TIDES, parameters: { type: "object", properties: { port: { maxLength: 90_000 } } } }],
  });
  expect(requests[1]!.body.tools[0].function.parameters.properties).toEqual({ port: {} });
});

it.each<[string, ChatRequest]>([
  ["set enable_thinking to false when not streaming", HELLO],
  ["Unsupported value: 'temperature' does not support 0 with this model.", WITH_TOOLS],
  ["Invalid schema for function 'tides': 'uniqueItems' is not supported", WITH_TOOLS],
])("shows %j, and does not repeat the request", async (message, request) => {
  const { model, requests } = await endpoint([refuses(message)]);
  await expect(model.chat(request)).rejects.toThrow(message);
  expect(requests).toHaveLength(1);
});

describe("a prompt that is too long", () => {
  it.each<Answer>([
    refuses("Too much.", 400, { code: "context_length_exceeded" }),
    refuses("the request exceeds the available context size, try increasing it", 500),
    refuses("prompt is too long: 213462 tokens > 200000 maximum"),
    refuses("Range of input length should be [1, 30720]"),
    {
      status: 400,
      body: [{ error: { message: "The input token count (1196265) exceeds the maximum number of tokens allowed" } }],
    },
    { status: 413, body: "Request Entity Too Large" },
    { events: [{ type: "error", code: "context_length_exceeded", message: "Too much." }] },
  ])("is context_overflow after %j", async (refusal) => {
    const { model, requests } = await endpoint([refusal], { fallback: { model: "spare" } });
    await expect(model.chat(HELLO)).rejects.toMatchObject({ code: "context_overflow", retryable: false });
    expect(requests).toHaveLength(1);
  });

  it("is not one that only leaves less room than the reply's limit", async () => {
    const refusal = refuses(
      "'max_tokens' or 'max_completion_tokens' is too large: 4096. This model's maximum context length is 4096 tokens",
    );
    const { model, requests } = await endpoint([refusal, HI]);
    for (const maxTokens of [4096, 50]) await model.chat({ ...HELLO, maxTokens });
    expect(requests.map(({ body }) => body.max_tokens)).toEqual([4096, undefined, 50]);
  });
});

it("demands a call only until there are results, so that the model can answer", async () => {
  const answers = [says({ tool_calls: [call("tides")] }), says({ content: "At 06:40." })];
  const { model, requests } = await endpoint(answers, { extraBody: { tool_choice: "required" } });
  await model.chat(afterCalls((await model.chat(WITH_TOOLS)).message));
  expect(requests.map(({ body }) => body.tool_choice)).toEqual(["required", undefined]);
});
