import { getEventListeners } from "node:events";
import { inspect } from "node:util";
import { SkillError } from "@skills/core";
import createDefault, { createModel } from "@skills/model";
import { describe, expect, it, vi } from "vitest";
import { type Answer, AT_ONCE, endpoint, HELLO, says, TIDES } from "../test-support/index.js";

describe("setting up", () => {
  it("is not available without a model's name, and says how to get one", async () => {
    const model = createDefault();
    expect(model.available).toBe(false);
    await expect(model.chat(HELLO)).rejects.toMatchObject({
      code: "no_model",
      message: expect.stringContaining("AGENT_SKILLS_MODEL"),
    });
  });

  it("takes everything from the environment", async () => {
    const { baseUrl, requests } = await endpoint([says({ content: "Hi" })]);
    vi.stubEnv("OPENAI_BASE_URL", baseUrl);
    vi.stubEnv("OPENAI_API_KEY", "key-of-the-user");
    vi.stubEnv("AGENT_SKILLS_MODEL", "large");
    vi.stubEnv("AGENT_SKILLS_SMALL_MODEL", "little");
    expect(await createDefault().chat({ ...HELLO, small: true })).toMatchObject({ model: "little" });
    expect(requests).toMatchObject([
      { headers: { authorization: "Bearer key-of-the-user" }, body: { model: "little" } },
    ]);
  });

  it("sends the environment's organization, project and headers to its endpoint", async () => {
    const { baseUrl, requests } = await endpoint([says({ content: "Hi" })]);
    vi.stubEnv("OPENAI_BASE_URL", baseUrl);
    vi.stubEnv("OPENAI_ORG_ID", "org");
    vi.stubEnv("OPENAI_PROJECT_ID", "project");
    vi.stubEnv("OPENAI_CUSTOM_HEADERS", "X-Gateway: a:b\r\nX-Team: tides");
    await createModel({ model: "large" }).chat(HELLO);
    expect(requests[0]!.headers).toMatchObject({
      "openai-organization": "org",
      "openai-project": "project",
      "x-gateway": "a:b",
      "x-team": "tides",
    });
  });

  it("sends none of the environment's credentials to another base URL, and explains the refusal", async () => {
    vi.stubEnv("OPENAI_API_KEY", "private-key");
    vi.stubEnv("OPENAI_ADMIN_KEY", "private-admin");
    vi.stubEnv("OPENAI_ORG_ID", "private-org");
    vi.stubEnv("OPENAI_PROJECT_ID", "private-project");
    vi.stubEnv("OPENAI_CUSTOM_HEADERS", "X-Gateway-Key: private-gateway");
    const { model, requests } = await endpoint([{ status: 401, body: {} }]);
    await expect(model.chat(HELLO)).rejects.toThrow("OPENAI_API_KEY goes only to OPENAI_BASE_URL");
    expect(JSON.stringify(requests[0]!.headers)).not.toMatch(/private|authorization/);
  });

  it("sends the same few headers with every call, and none about this machine", async () => {
    const { model, requests } = await endpoint([says({ content: "Hi" })], { apiKey: "key" });
    await model.chat(HELLO);
    await model.chat(HELLO);
    expect(requests[1]!.headers).toEqual(requests[0]!.headers);
    expect(requests[1]!.headers).toMatchObject({ authorization: "Bearer key", "content-type": "application/json" });
    expect(Object.keys(requests[1]!.headers).join()).not.toContain("stainless");
  });

  it("goes through the proxy, except to this machine", async () => {
    const proxy = await endpoint([says({ content: "proxied" })]);
    const tunnels: unknown[] = [];
    proxy.server.on("connect", (request, socket) => {
      tunnels.push(request.url);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      proxy.server.emit("connection", socket);
    });
    vi.stubEnv("HTTP_PROXY", proxy.origin);
    const direct = await endpoint([says({ content: "direct" })]);
    // Another spelling of the direct endpoint's address, which the loopback exception does not know.
    const baseUrl = direct.baseUrl.replace("127.0.0.1", "[::ffff:7f00:1]");

    expect((await direct.model.chat(HELLO)).message.content).toBe("direct");
    expect((await createModel({ baseUrl, model: "large" }).chat(HELLO)).message.content).toBe("proxied");
    expect(tunnels).toEqual([new URL(baseUrl).host]);
  });
});

describe("the request", () => {
  it("is the smallest that works", async () => {
    const { model, requests } = await endpoint([says({ content: "Hi" })]);
    expect(await model.chat({ ...HELLO, tools: [], small: true, schema: { type: "object" } })).toEqual({
      message: { role: "assistant", content: "Hi" },
      truncated: false,
      model: "large",
      usage: { inputTokens: 11, outputTokens: 3 },
    });
    expect(requests[0]!.url).toBe("/v1/chat/completions");
    expect(requests[0]!.body).toEqual({ model: "large", ...HELLO });
  });

  it("takes extra fields, which cannot replace its own or raise its token limit", async () => {
    const extraBody = { temperature: 0, model: "other", stream: true, max_tokens: 900 };
    const { model, requests } = await endpoint([says({ content: "Hi" })], { extraBody });
    await model.chat({ ...HELLO, maxTokens: 50 });
    expect(requests[0]!.body).toEqual({ model: "large", ...HELLO, temperature: 0, max_tokens: 50 });
  });

  it("holds the schema with structuredOutput, less what a grammar cannot express", async () => {
    const { model, requests } = await endpoint([says({ content: "{}" })], { structuredOutput: true });
    await model.chat({
      ...HELLO,
      schema: { properties: { pattern: { pattern: "a", minLength: 1, maxLength: 9000 } } },
    });
    expect(requests[0]!.body.response_format).toEqual({
      type: "json_schema",
      json_schema: { name: "reply", schema: { properties: { pattern: { minLength: 1 } } } },
    });
  });

  it("switches to max_completion_tokens when told to, and remembers it for that model alone", async () => {
    const refusal = { status: 400, body: { error: { message: "This model wants max_completion_tokens." } } };
    const { model, requests } = await endpoint([refusal, says({ content: "Hi" })], { smallModel: "little" });
    for (const small of [false, false, true]) await model.chat({ ...HELLO, maxTokens: 9, small });
    const fields = requests.map(({ body }) => Object.keys(body).filter((key) => key.startsWith("max_")));
    expect(fields).toEqual([["max_tokens"], ["max_completion_tokens"], ["max_completion_tokens"], ["max_tokens"]]);
  });

  it("returns the provider's own fields, also from a saved history, and no broken arguments", async () => {
    const call = {
      id: "one",
      type: "function",
      function: { name: "tides", arguments: '{"port":' },
      extra_content: { seal: "x" },
    };
    const first = says({
      content: null,
      refusal: null,
      annotations: [],
      reasoning_content: "Look it up.",
      tool_calls: [call],
    });
    const { model, requests } = await endpoint([first]);
    const { message } = await model.chat({ ...HELLO, tools: [TIDES] });
    expect(message).toMatchObject({ content: "", toolCalls: [{ id: "one", name: "tides", arguments: '{"port":' }] });

    await model.chat({
      messages: [JSON.parse(JSON.stringify(message)), { role: "tool", toolCallId: "one", content: "Bad" }],
    });
    expect(requests[0]!.body.tools).toEqual([{ type: "function", function: TIDES }]);
    expect(requests[1]!.body.messages).toEqual([
      {
        role: "assistant",
        content: "",
        reasoning_content: "Look it up.",
        tool_calls: [{ ...call, function: { name: "tides", arguments: "{}" } }],
      },
      { role: "tool", tool_call_id: "one", content: "Bad" },
    ]);
  });

  it("hides JSON tool calling from the caller", async () => {
    const content = '{"tool":"tides","arguments":{"port":"Wick"}}';
    const { model, requests } = await endpoint([says({ content })], { toolCalling: "json" });
    const { message } = await model.chat({ ...HELLO, tools: [TIDES] });
    expect(message).toMatchObject({ content: "", toolCalls: [{ name: "tides", arguments: '{"port":"Wick"}' }] });
    expect(Object.keys(requests[0]!.body)).toEqual(["model", "messages", "response_format"]);
  });
});

describe("failures", () => {
  it.each<[string, Answer, boolean, number, RegExp]>([
    [
      "a refused field",
      { status: 400, body: [{ error: { message: "No such knob" } }] },
      false,
      1,
      /No such knob.*extraBody/,
    ],
    [
      "a token field refused twice",
      { status: 400, body: { error: "max_completion_tokens" } },
      false,
      2,
      /answered 400/,
    ],
    [
      "an unknown model",
      { status: 404, body: { detail: "Never heard of it" } },
      false,
      1,
      /Never heard of it.*model's name/,
    ],
    ["an empty account", { status: 429, body: { error: { code: "insufficient_quota" } } }, false, 1, /credit/],
    ["an outage", { status: 503, headers: AT_ONCE, body: "<p>Back soon</p>" }, true, 3, /Back soon/],
    ["a long wait", { status: 429, headers: { "retry-after": "3600" }, body: {} }, true, 1, /later/],
    ["an error sent as success", { body: { error: { code: 403, message: "Not yours" } } }, false, 1, /Not yours/],
    ["a redirect", { status: 308, headers: { location: "/v2" }, body: "" }, false, 1, /redirect.*base URL/],
    ["a web page", { body: "<h1>Welcome</h1>" }, false, 1, /no choices.*\/v1/],
    ["a filtered reply", says({ content: "" }, { finish_reason: "content_filter" }), false, 1, /content filter/],
  ])("reports %s", async (_, answer, retryable, attempts, message) => {
    const { model, requests } = await endpoint([answer]);
    const error = await model.chat(HELLO).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(SkillError);
    expect(error).toMatchObject({ code: "model_error", retryable, message: expect.stringMatching(message) });
    expect(requests).toHaveLength(attempts);
  });

  it("recovers from a dropped connection and from a reply with no choices", async () => {
    const { model } = await endpoint(["drop", { body: { choices: [] } }, says({ content: "Hi" })]);
    expect((await model.chat(HELLO)).message.content).toBe("Hi");
  });

  it("keeps a key that the provider echoes out of the whole error", async () => {
    const { model } = await endpoint([{ status: 401, body: { error: { message: "Bad key k-123" } } }], {
      apiKey: "k-123",
    });
    const error = await model.chat(HELLO).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "model_error", retryable: false, message: expect.stringContaining("Bad key") });
    expect(inspect(error, { depth: null })).not.toContain("k-123");
  });
});

describe("cancellation", () => {
  it("closes the connection, and throws the signal's own SkillError", async () => {
    const { model, requests } = await endpoint(["hang"]);
    const controller = new AbortController();
    const reply = model.chat({ ...HELLO, signal: controller.signal });
    await vi.waitUntil(() => requests.length, 20_000);
    controller.abort(new SkillError("timeout", "Too slow."));
    await expect(reply).rejects.toMatchObject({ code: "timeout" });
    await requests[0]!.closed;
  });

  it("ends the wait between attempts", async () => {
    const { model, requests } = await endpoint([{ status: 429, headers: { "retry-after": "19" }, body: {} }]);
    const controller = new AbortController();
    const reply = model.chat({ ...HELLO, signal: controller.signal });
    await vi.waitUntil(() => requests.length, 20_000);
    await requests[0]!.closed;
    await vi.waitUntil(() => getEventListeners(controller.signal, "abort").length, 20_000);
    controller.abort();
    await expect(reply).rejects.toMatchObject({ code: "cancelled" });
    expect(requests).toHaveLength(1);
  });

  it("sends nothing once cancelled", async () => {
    const { model, requests } = await endpoint([says({ content: "Hi" })]);
    await expect(model.chat({ ...HELLO, signal: AbortSignal.abort() })).rejects.toMatchObject({ code: "cancelled" });
    expect(requests).toEqual([]);
  });
});
