import { expect, it } from "vitest";
import {
  afterCalls,
  type Answer,
  endpoint,
  HELLO,
  listen,
  refuses,
  says,
  TIDES,
  WITH_TOOLS,
} from "../../test-support/index.js";

const api = "responses";
const REASONING = { type: "reasoning", id: "rs_1", summary: [], encrypted_content: "sealed" };
const CALL = { type: "function_call", id: "fc_1", call_id: "one", name: "tides", arguments: '{"port":"Wick"}' };
const RESULT = { type: "function_call_output", call_id: "one", output: "06:40" };

function message(text: string, fields: object = {}) {
  const content = [{ type: "output_text", text, annotations: [] }];
  return { type: "message", id: "msg_1", role: "assistant", status: "completed", content, ...fields };
}

function response(output: object[], fields: object = {}) {
  return { status: "completed", error: null, output, usage: { input_tokens: 11, output_tokens: 3 }, ...fields };
}

const gives = (...output: object[]): Answer => ({ body: response(output) });
const event = (type: string, fields: object) => `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;
const delta = (text: string, output_index = 1) => event("response.output_text.delta", { delta: text, output_index });

it("asks without state or strict mode, in this API's own fields", async () => {
  const extraBody = { reasoning_effort: "low", max_tokens: 900 };
  const { model, requests } = await endpoint([gives(message("{}"))], { api, extraBody, structuredOutput: true });
  expect(await model.chat({ ...WITH_TOOLS, maxTokens: 50, schema: { type: "object" } })).toMatchObject({
    message: { content: "{}" },
    usage: { inputTokens: 11, outputTokens: 3 },
  });
  expect(requests[0]!.url).toBe("/v1/responses");
  expect(requests[0]!.body).toEqual({
    model: "large",
    input: HELLO.messages,
    store: false,
    include: ["reasoning.encrypted_content"],
    tools: [{ type: "function", ...TIDES, strict: false }],
    max_output_tokens: 50,
    reasoning: { effort: "low" },
    text: { format: { type: "json_schema", name: "reply", schema: { type: "object" }, strict: false } },
  });
});

it("sends every item back in its order, reasoning included", async () => {
  const output = [REASONING, message("Looking.", { phase: "commentary" }), { ...REASONING, id: "rs_2" }, CALL];
  const { model, requests } = await endpoint([gives(...output)], { api });
  const reply = await model.chat(WITH_TOOLS);
  expect(reply.message).toMatchObject({
    content: "Looking.",
    toolCalls: [{ id: "one", name: "tides", arguments: CALL.arguments }],
  });
  await model.chat(afterCalls(reply.message));
  expect(requests[1]!.body.input).toEqual([...HELLO.messages, ...output, RESULT]);
});

it.each<[string, Answer[], boolean]>([
  ["is not encrypted", [gives({ ...REASONING, encrypted_content: null }, CALL)], false],
  ["came from another model", [gives(REASONING, CALL)], true],
  [
    "cannot be decrypted",
    [gives(REASONING, CALL), refuses("Not verified.", 400, { code: "invalid_encrypted_content" }), gives(CALL)],
    false,
  ],
])("sends back neither reasoning that %s, nor the ids that need it", async (_, answers, small) => {
  const { model, requests } = await endpoint(answers, { api, smallModel: "little" });
  await model.chat({ ...afterCalls((await model.chat(WITH_TOOLS)).message), small });
  expect(requests.at(-1)!.body.input).toEqual([...HELLO.messages, { ...CALL, id: undefined }, RESULT]);
});

it("takes over a conversation that began on chat completions", async () => {
  const { model, requests } = await endpoint([
    says({ content: "Hi", reasoning: "Hm" }),
    refuses("Only supported in v1/responses", 404),
    gives(message("Yes")),
  ]);
  await model.chat(afterCalls((await model.chat(HELLO)).message, HELLO));
  expect(requests[2]!.body.input).toEqual([...HELLO.messages, { role: "assistant", content: "Hi" }]);
});

it("stops asking for encrypted reasoning from a model that has none", async () => {
  const { model, requests } = await endpoint(
    [refuses("Encrypted content is not supported with this model."), gives(message("Hi"))],
    { api },
  );
  await model.chat(HELLO);
  expect(requests[1]!.body).not.toHaveProperty("include");
});

it("reports a cut reply, and reads a refusal as text", async () => {
  const cut = response([REASONING], { status: "incomplete", incomplete_details: { reason: "max_output_tokens" } });
  const { model } = await endpoint(
    [{ body: cut }, gives(message("", { content: [{ type: "refusal", refusal: "No." }] }))],
    { api },
  );
  expect(await model.chat(HELLO)).toMatchObject({ truncated: true, message: { content: "" } });
  expect((await model.chat(HELLO)).message.content).toBe("No.");
});

it.each([true, false])(
  "streams text but no reasoning or arguments (items repeated at the end: %s)",
  async (repeated) => {
    const output = [REASONING, message("High water"), message("Soon"), CALL];
    const events = [
      event("response.created", { response: response([], { status: "in_progress" }) }),
      event("response.reasoning_summary_text.delta", { delta: "Hm" }),
      delta("High"),
      delta(" water"),
      delta("Soon", 2),
      event("response.function_call_arguments.delta", { delta: CALL.arguments }),
      ...output.map((item) => event("response.output_item.done", { item })),
      event("response.completed", { response: response(repeated ? output : []) }),
    ];
    const { model, requests } = await endpoint([{ events, ending: "hang" }], { api });
    const { heard, reply } = listen(model, WITH_TOOLS);
    expect((await reply).message).toMatchObject({ content: "High water\n\nSoon", toolCalls: [{ id: "one" }] });
    expect(heard).toEqual(["High", " water", "\n\nSoon"]);
    expect(requests[0]!.body.stream).toBe(true);
    expect(requests[0]!.body).not.toHaveProperty("stream_options");
  },
);

it.each([
  event("response.failed", {
    response: response([], { status: "failed", error: { code: "server_error", message: "Oops" } }),
  }),
  event("error", { code: "rate_limit_exceeded", message: "Slow down" }),
  "",
])("tries again after a stream that ends with %j", async (last) => {
  const whole = [delta("High water"), event("response.completed", { response: response([message("High water")]) })];
  const { heard, reply } = listen(
    (await endpoint([{ events: [delta("High"), last] }, { events: whole }], { api })).model,
  );
  await reply;
  expect(heard).toEqual(["High", " water"]);
});
