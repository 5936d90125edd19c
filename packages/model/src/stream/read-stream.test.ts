import { getEventListeners } from "node:events";
import { globalAgent } from "node:http";
import { describe, expect, it, vi } from "vitest";
import {
  afterCalls,
  type Answer,
  call,
  chunk,
  DONE,
  endpoint,
  HELLO,
  listen,
  refuses,
  says,
  streams,
  WITH_TOOLS,
} from "../../test-support/index.js";

/** An endpoint whose answers can wait until the caller has heard some text. */
async function inStep(answers: (untilHeard: () => Promise<unknown>) => Answer[], options = {}) {
  const served = await endpoint(
    answers(() => vi.waitUntil(() => listening.heard.length, 20_000)),
    options,
  );
  const listening = listen(served.model);
  return { ...served, ...listening };
}

describe("text", () => {
  it("is heard before the reply ends, and the usage is read from a chunk with no choices", async () => {
    const usage = { choices: [], usage: { prompt_tokens: 7, completion_tokens: 2 } };
    const { heard, reply, requests } = await inStep((untilHeard) => [
      {
        events: [
          { choices: [] },
          chunk({ role: "assistant", content: "High" }),
          untilHeard,
          chunk({ content: " water" }, "stop"),
          usage,
          DONE,
        ],
      },
    ]);
    expect(await reply).toEqual({
      message: { role: "assistant", content: "High water" },
      truncated: false,
      model: "large",
      usage: { inputTokens: 7, outputTokens: 2 },
    });
    expect(heard).toEqual(["High", " water"]);
    expect(requests[0]!.body).toEqual({
      ...HELLO,
      model: "large",
      stream: true,
      stream_options: { include_usage: true },
    });
  });

  it("survives comments, CRLF, a character split between packets, and a last event with no blank line", async () => {
    const bytes = Buffer.from(`: waiting\r\n\r\ndata:${JSON.stringify(chunk({ content: "涨潮🌊" }, "length"))}`);
    const pause = () => new Promise(setImmediate);
    const { model } = await endpoint([{ events: [...bytes].flatMap((byte) => [Buffer.of(byte), pause]) }]);
    const { heard, reply } = listen(model);
    expect(await reply).toMatchObject({ message: { content: "涨潮🌊" }, truncated: true });
    expect(heard).toEqual(["涨潮🌊"]);
  });

  it("leaves its connection open for the next call", async () => {
    const { model, origin } = await endpoint([
      {
        body: `data: ${JSON.stringify(chunk({ content: "Hi" }))}\n\n${DONE}`,
        headers: { "content-type": "text/plain" },
      },
    ]);
    await listen(model).reply;
    await vi.waitFor(() => expect(Object.keys(globalAgent.freeSockets)).toContain(`${new URL(origin).host}:`), 20_000);
  });

  it("comes all at once from a server that ignores the wish for a stream", async () => {
    const { heard, reply } = listen((await endpoint([says({ content: "<think>Hm</think>Hi" })])).model);
    await reply;
    expect(heard).toEqual(["Hi"]);
  });

  it("leaves out reasoning whose tags are split", async () => {
    const { heard, reply } = listen(
      (await endpoint([streams(["<th", "ink>Hm</", "thi", "nk>\n", "\nHi", "!"])])).model,
    );
    await reply;
    expect(heard).toEqual(["Hi", "!"]);
  });

  it.each(["Hm\n</think>\n\n", "Hm</think>"])(
    "leaves out %j from a model that is known to start in its reasoning",
    async (thought) => {
      const { model } = await endpoint([streams([thought, "Hi", "!"])], { model: "DeepSeek-R1-Distill" });
      const { heard, reply } = listen(model);
      expect((await reply).message.content).toBe("Hi!");
      expect(heard).toEqual(["Hi", "!"]);
    },
  );

  it("learns from one reply that another model does so", async () => {
    const { model } = await endpoint([streams(["Hm", "\n</think>\n", "Hi"])]);
    const first = listen(model);
    expect((await first.reply).message.content).toBe("Hi");
    expect(first.heard.at(-1)).toBe("Hi");
    const second = listen(model);
    await second.reply;
    expect(second.heard).toEqual(["Hi"]);
  });

  it("is none for a call that is written as text", async () => {
    const { model } = await endpoint([streams([...'<tool_call>{"name":"tides","arguments":{}}</tool_call>'])]);
    const { heard, reply } = listen(model, WITH_TOOLS);
    expect((await reply).message).toMatchObject({ content: "", toolCalls: [{ name: "tides" }] });
    expect(heard).toEqual([]);
  });

  it("is only the answer in JSON mode, piece by piece", async () => {
    const { model } = await endpoint([streams(['{"ans', 'wer": "High\\', "nwater", '"}'])], { toolCalling: "json" });
    const { heard, reply } = listen(model, WITH_TOOLS);
    expect((await reply).message.content).toBe("High\nwater");
    expect(heard).toEqual(["High", "\nwater"]);
  });
});

describe("calls", () => {
  const piece = (fields: object, name?: string, text?: unknown) => ({ ...fields, function: { name, arguments: text } });
  const BOTH = ['add {"n":1}', 'neg {"n":2}'];

  it.each<[string, object[][], string[]]>([
    [
      "no index",
      [[piece({ id: "a" }, "add", '{"n":')], [piece({}, undefined, "1}")], [piece({ id: "b" }, "neg", '{"n":2}')]],
      BOTH,
    ],
    [
      "two entries for one call in a chunk",
      [
        [piece({ index: 0, id: "a" }, "add"), piece({ index: 0 }, undefined, '{"n"')],
        [piece({ index: 0 }, undefined, ":3}")],
      ],
      ['add {"n":3}'],
    ],
    [
      "index 0 for all",
      [
        [piece({ index: 0, id: "a" }, "add", '{"n":1}')],
        [piece({ index: 0, id: "b" }, "neg", '{"n":')],
        [piece({ index: 0 }, "", "2}")],
      ],
      BOTH,
    ],
    [
      "index 0 and no id for all",
      [[piece({ index: 0, id: "" }, "add", '{"n":1}')], [piece({ index: 0, id: "" }, "add", '{"n":2}')]],
      ['add {"n":1}', 'add {"n":2}'],
    ],
    [
      "one id for all",
      [[piece({ index: 0, id: "a" }, "add", '{"n":1}'), piece({ index: 1, id: "a" }, "neg", '{"n":2}')]],
      BOTH,
    ],
    [
      "pieces in turns",
      [
        [piece({ index: 1, id: "a" }, "add", '{"n"'), piece({ index: 2, id: "b" }, "neg", '{"n"')],
        [piece({ index: 1 }, undefined, ":1}"), piece({ index: 2 }, undefined, ":2}")],
      ],
      BOTH,
    ],
    [
      "the id and name in every piece",
      ['{"n"', ":1}", ""].map((text) => [piece({ index: 0, id: "a" }, "add", text)]),
      ['add {"n":1}'],
    ],
    [
      "a new id for every piece",
      [[piece({ index: 0, id: "a" }, "add", '{"n"')], [piece({ index: 0, id: "b" }, undefined, ":1}")]],
      ['add {"n":1}'],
    ],
    [
      "the whole call again at the end",
      [1, 2].map(() => [piece({ index: 0, id: "a" }, "add", '{"n":1}')]),
      ['add {"n":1}'],
    ],
    [
      "{} before the arguments",
      [[piece({ index: 0, id: "a" }, "add", "{}")], [piece({ index: 0 }, undefined, '{"n":1}')]],
      ['add {"n":1}'],
    ],
    ["arguments as an object", [[piece({ id: "a" }, "add", { n: 1 })]], ['add {"n":1}']],
  ])("are joined from a stream with %s, though it ends with stop", async (_, chunks, expected) => {
    const { model } = await endpoint([streams(chunks.map((tool_calls) => ({ tool_calls })))]);
    const calls = (await listen(model, WITH_TOOLS).reply).message.toolCalls!;
    expect(calls.map(({ name, arguments: text }) => `${name} ${text}`)).toEqual(expected);
    expect(new Set(calls.map(({ id }) => id)).size).toBe(expected.length);
  });

  it("go back with their reasoning and signatures whole", async () => {
    const signed = { ...call("tides"), extra_content: { google: { thought_signature: "c2ln" } } };
    const detail = (fields: object) => [{ type: "reasoning.text", index: 0, ...fields }];
    const { model, requests } = await endpoint([
      streams([
        { role: "assistant", reasoning_content: "Look ", reasoning_details: detail({ text: "Look " }) },
        {
          role: "assistant",
          reasoning_content: "it up.",
          reasoning_details: detail({ text: "it up.", signature: "s" }),
        },
        { reasoning_content: null, tool_calls: [signed] },
      ]),
    ]);
    const { heard, reply } = listen(model, WITH_TOOLS);
    await model.chat(afterCalls((await reply).message));
    expect(heard).toEqual([]);
    expect(requests[1]!.body.messages[1]).toEqual({
      role: "assistant",
      content: "",
      reasoning_content: "Look it up.",
      reasoning_details: detail({ text: "Look it up.", signature: "s" }),
      tool_calls: [signed],
    });
  });
});

describe("a stream that fails", () => {
  const HIGH = chunk({ content: "High" });

  it.each<[string, (untilHeard: () => Promise<unknown>) => Answer]>([
    ["breaks", (untilHeard) => ({ events: [HIGH, untilHeard], ending: "drop" })],
    ["just ends", () => ({ events: [HIGH] })],
    ["holds an error", () => ({ events: [HIGH, { error: { message: "Overloaded", type: "server_error" } }, DONE] })],
    ["holds an error event", () => ({ events: [HIGH, "event: error\ndata: Overloaded\n\n", DONE] })],
    ["holds broken JSON", () => ({ events: [HIGH, 'data: {"choices":[{"del\n\n', chunk({}, "stop"), DONE] })],
    ["is given up", () => streams(["High"], "insufficient_system_resource")],
  ])("is tried again if it %s, and no text is heard twice", async (_, failing) => {
    const { heard, reply } = await inStep((untilHeard) => [failing(untilHeard), streams(["Hi", "gh water"])]);
    expect((await reply).message.content).toBe("High water");
    expect(heard).toEqual(["High", " water"]);
  });

  it.each(["Low water", "Hi"])("is an error if the second try says %j instead", async (text) => {
    const { heard, reply, requests } = await inStep(() => [{ events: [HIGH] }, streams([text])]);
    await expect(reply).rejects.toMatchObject({
      code: "model_error",
      retryable: false,
      message: expect.stringContaining("broke off"),
    });
    expect(heard).toEqual(["High"]);
    expect(requests).toHaveLength(2);
  });

  it("never gives half a call", async () => {
    const half = { events: [chunk({ tool_calls: [call("tides", '{"port":')] })] };
    const { model } = await endpoint([half, streams([{ tool_calls: [call("tides", '{"port":"Wick"}')] }])]);
    expect((await listen(model, WITH_TOOLS).reply).message.toolCalls).toMatchObject([{ arguments: '{"port":"Wick"}' }]);
  });

  it("is not tried again over a mistake in the request", async () => {
    const { reply, requests } = await inStep(() => [
      { events: [{ error: { message: "No such knob", type: "invalid_request_error" } }] },
    ]);
    await expect(reply).rejects.toThrow("No such knob");
    expect(requests).toHaveLength(1);
  });

  it("is kept if only the usage was still to come", async () => {
    const { reply, requests } = await inStep((untilHeard) => [
      { events: [chunk({ content: "Hi" }, "stop"), untilHeard], ending: "drop" },
    ]);
    expect((await reply).message.content).toBe("Hi");
    expect(requests).toHaveLength(1);
  });

  it("is closed and reported when it stalls", async () => {
    const { model, requests } = await endpoint([{ events: [HIGH], ending: "hang" }], { timeoutMs: 500 });
    await expect(listen(model).reply).rejects.toMatchObject({
      retryable: true,
      message: expect.stringContaining("sent nothing for 0.5 s"),
    });
    await Promise.all(requests.map(({ closed }) => closed));
  });

  it("is closed when the caller cancels, and leaves no listener on the signal", async () => {
    const { model, requests } = await endpoint([{ events: [HIGH], ending: "hang" }]);
    const controller = new AbortController();
    const reply = model.chat({ ...HELLO, signal: controller.signal, onText: () => controller.abort() });
    await expect(reply).rejects.toMatchObject({ code: "cancelled" });
    await requests[0]!.closed;
    expect(getEventListeners(controller.signal, "abort")).toEqual([]);
  });

  it("is closed when onText throws", async () => {
    const { model, requests } = await endpoint([{ events: [HIGH], ending: "hang" }]);
    await expect(model.chat({ ...HELLO, onText: () => expect.unreachable("No screen") })).rejects.toThrow("No screen");
    await requests[0]!.closed;
    expect(requests).toHaveLength(1);
  });
});

it.each<[string, Answer]>([
  [
    "stream_options",
    { status: 422, body: { detail: [{ loc: ["body", "stream_options"], msg: "Extra inputs are not permitted" }] } },
  ],
  ["stream", refuses("Your organization must be verified to stream this model.")],
  ["stream", refuses("Cannot use tools with stream", 500)],
])("stops sending %s to a server that answers %j", async (field, refusal) => {
  const { model, requests } = await endpoint(({ body }) =>
    body[field] ? refusal : body.stream ? streams(["Hi"]) : says({ content: "Hi" }),
  );
  const { heard, reply } = listen(model);
  expect((await reply).mended).toHaveLength(1);
  await listen(model).reply;
  expect(heard).toEqual(["Hi"]);
  expect(requests.map(({ body }) => field in body)).toEqual([true, false, false]);
});
