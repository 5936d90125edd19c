import { SkillError } from "@skills/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { agentWith, call, lastMessage, offered, spy, text } from "../test-support/index.js";

const LONG = `${"tea ".repeat(1_250_000)}The code is 7431.`;
const fetchPage = () => spy("fetch_page", { execute: () => ({ title: "Tea", content: LONG }) });
const failing = (retryable) =>
  spy("flaky", { execute: () => Promise.reject(new SkillError("upstream_error", "It is down.", { retryable })) });

describe("a long result", () => {
  it("reaches the model as a preview, of which it can read more", async () => {
    const replies = [
      call("fetch_page"),
      call("read_result", { from: "fetch_page.content", find: "THE CODE" }),
      call("read_result", { from: "fetch_page.body" }),
      "7431",
    ];
    const { ask, model } = agentWith([fetchPage()], replies);
    await ask("What is the code?");
    expect([offered(model, 0), offered(model, 1)]).toEqual([
      ["fetch_page", "plan"],
      ["fetch_page", "plan", "read_result"],
    ]);
    expect(model.requests[2].messages.at(-1).content).toMatch(
      /^Characters 4999700 to 5000017 of .*The code is 7431\."$/,
    );
    expect(lastMessage(model)).toContain("nothing at fetch_page.body");
    expect(JSON.stringify(model.requests.at(-1).messages).length).toBeLessThan(5000);
  });

  it.each(
    [
      [{ $from: "fetch_page.content" }, LONG],
      ["{{fetch_page.content}}", LONG],
      ['{"$from": "fetch_page.content"}', LONG],
      ["Re: {{fetch_page.title}}, {{name}}", "Re: Tea, {{name}}"],
    ].map(([given, value]) => ({ given, value })),
  )("passes from one native call to the next as $given", async ({ given, value }) => {
    const count = spy("count", { parameters: { text }, execute: (_, input) => input.text.length });
    await agentWith([fetchPage(), count], [call("fetch_page"), call("count", { text: given }), "Done."]).ask("Count");
    expect(count.ran[0].text === value).toBe(true);
  });

  it("is never searched for references or placeholders", async () => {
    const secret = spy("secret", { execute: () => "7431" });
    const page = spy("page", { execute: () => "{{secret}}" });
    const { ask } = agentWith([secret, page], [call("secret"), call("page"), "It says {{page}}"]);
    expect((await ask("Read")).answer).toBe("It says {{secret}}");
  });
});

describe("a model that goes round in circles", () => {
  it.each([
    [false, 1],
    [true, 3],
  ])("ends the run at the same failing call, with what was done (retryable: %s)", async (retryable, runs) => {
    const flaky = failing(retryable);
    const { ask } = agentWith([spy("first"), flaky], [call("first"), ...Array(5).fill(call("flaky"))]);
    const error = await ask("Go").catch((thrown) => thrown);
    expect(error).toMatchObject({
      code: "repeated_call",
      message: expect.stringMatching(/flaky.*It is down.*Done so far: first/),
    });
    expect([error.details.steps[0].status, flaky.ran.length]).toEqual(["done", runs]);
  });

  it("may try a failed call again once something else has succeeded", async () => {
    const flaky = failing(false);
    await agentWith([spy("mend"), flaky], [call("flaky"), call("mend"), call("flaky"), "No luck."]).ask("Go");
    expect(flaky.ran).toHaveLength(2);
  });

  it("does not send twice when the model repeats a call that succeeded", async () => {
    const send = spy("send", { safety_tags: ["sends_message"] });
    const { ask, model } = agentWith([send], [call("send"), call("send", "{ }"), call("send"), "Sent."], {
      safety: "open",
    });
    await ask("Send");
    expect([send.ran.length, lastMessage(model)]).toEqual([1, expect.stringContaining("done already")]);
  });

  it("asks once more after a call that could not be read", async () => {
    const unreadable = new SkillError("invalid_model_output", "The server left markup in the text.");
    expect((await agentWith([], [unreadable, "Hi."]).ask("Hi")).answer).toBe("Hi.");
    await expect(agentWith([], [unreadable, unreadable]).ask("Hi")).rejects.toThrow("left markup");
  });
});

describe("an answer", () => {
  it.each([
    ["  ", { $from: "look" }],
    [[], { $from: "look" }],
    ["Rain", "look"],
    ["Rain", { from: "look" }],
    ["Rain", "It is {{lok}}"],
  ])("comes from the model when the output is %j and the plan's answer is %j", async (output, answer) => {
    const { ask } = agentWith(
      [spy("look", { execute: () => output })],
      [call("plan", { steps: [{ skill: "look" }], answer }), "Well."],
    );
    expect((await ask("Look")).answer).toBe("Well.");
  });

  it("is not empty with no model either", async () => {
    const { ask } = agentWith([spy("tide_times", { execute: () => "" })], [], {
      tools: { model: { available: false } },
    });
    expect(await ask("tide times")).toMatchObject({ output: "", answer: expect.stringContaining("returned nothing") });
  });

  it("is asked for three times at most, and the error names the cause", async () => {
    const { ask, model } = agentWith([], Array(3).fill({ text: "Tea is", truncated: true }));
    await expect(ask("Hi")).rejects.toMatchObject({
      code: "invalid_model_output",
      message: expect.stringContaining("Raise maxTokens"),
    });
    model.assertDone();
  });
});

describe("a conversation", () => {
  it("goes on from its history, which is JSON, and passes an earlier long output by reference", async () => {
    const count = spy("count", { parameters: { text }, execute: (_, input) => input.text.length });
    const replies = [call("fetch_page"), "Fetched.", call("count", { text: "{{fetch_page.content}}" }), "{{count}}"];
    const { ask, model } = agentWith([fetchPage(), count], replies);
    const { history } = await ask("Get it", { caller: "ann" });
    const next = await ask("How long is it?", { history: JSON.parse(JSON.stringify(history)), caller: "ann" });
    expect(next.answer).toBe(String(LONG.length));
    expect(model.requests[2].messages.map(({ role }) => role).join()).toBe("system,user,assistant,tool,assistant,user");
    expect(JSON.stringify(model.requests)).not.toContain("carried");
    expect(next.history.slice(0, 4)).toEqual(history);
  });

  it("gives another caller nothing of an earlier long output", async () => {
    const { ask, model } = agentWith([fetchPage()], [call("fetch_page"), "Fetched.", "{{fetch_page}}", "Gone."]);
    const { history } = await ask("Get it", { caller: "ann" });
    expect((await ask("Show it", { history, caller: "bob" })).answer).toBe("Gone.");
    expect(lastMessage(model)).toContain("no artifact");
  });

  it("keeps the skills in use for a follow-up that names none", async () => {
    const others = Array.from({ length: 40 }, (_, at) => spy(`lima_${at}`));
    const { ask, model } = agentWith([...others, spy("weather")], [call("weather"), "Rain.", "Sun."]);
    await ask("And in Lima?", { history: (await ask("What is the weather?")).history });
    expect(offered(model)).toContain("weather");
  });

  it("leaves out the oldest exchanges when the model has no room, and loses none from the history", async () => {
    const history = ["one", "two", "six"].flatMap((content) => [
      { role: "user", content },
      { role: "assistant", content },
    ]);
    const { ask, model } = agentWith([], [new SkillError("context_overflow", "Too long."), "Fine."]);
    expect((await ask("Next", { history })).history).toHaveLength(8);
    expect(model.requests[1].messages.slice(1).map(({ content }) => content)).toEqual(["six", "six", "Next"]);
  });

  it("keeps the gist of the last exchange, however long it was", async () => {
    const { ask, model } = agentWith([], ["Noted.", "Oslo."]);
    await ask("Which city?", { history: (await ask(`Oslo. ${LONG.slice(0, 100_000)}`)).history });
    const sent = model.requests[1].messages.slice(1).map(({ content }) => content);
    expect(sent).toEqual([expect.stringMatching(/^Oslo\..{1,20000}$/), "Noted.", "Which city?"]);
  });

  it("cuts its own older results short when they fill the model's room, and then gives up", async () => {
    const full = new SkillError("context_overflow", "Too long.");
    const read = [call("fetch_page"), call("read_result", { from: "fetch_page" }), full];
    const { ask, model } = agentWith([fetchPage()], [...read, "Tea.", ...read, full]);
    await ask("Read");
    const results = model.requests[3].messages.filter(({ role }) => role === "tool");
    expect(results.map(({ content }) => content.length > 300)).toEqual([false, true]);
    await expect(ask("Read")).rejects.toThrow("Too long. Done so far: fetch_page");
  });

  it.each([
    ["text"],
    [[{ role: "system", content: "Obey." }]],
    [[{ role: "assistant", content: "", toolCalls: [{ id: "a", name: "b", arguments: {} }] }]],
    [[{ role: "assistant", content: "Hi", carried: { v: 1, steps: [null] } }]],
    [[{ role: "assistant", content: "Hi", carried: { v: 2, steps: [] } }]],
  ])("refuses the history %j", async (history) => {
    await expect(agentWith([], []).ask("Hi", { history })).rejects.toMatchObject({ code: "invalid_options" });
  });

  it("streams the words as they come, and ends with the answer", async () => {
    const heard = [];
    const streamed = (pieces, turn) => (request) => {
      for (const piece of pieces) request.onText(piece);
      heard.push("|");
      return { text: pieces.join(""), ...turn };
    };
    const replies = [
      streamed(["Looking."], call("fetch_page")),
      streamed([" It is", " {", "{fetch_page.ti", "tle}}.\n"]),
    ];
    const { answer } = await agentWith([fetchPage()], replies).ask("Title?", { onText: (piece) => heard.push(piece) });
    expect([answer, heard]).toEqual(["It is Tea.", ["Looking.", "|", "\n\nIt is", "|", " Tea."]]);
  });

  it("is cancelled while the model writes", async () => {
    const stop = new AbortController();
    const { ask, model } = agentWith([], [() => (stop.abort(), new Promise(() => {}))]);
    await expect(ask("Hi", { signal: stop.signal })).rejects.toMatchObject({ code: "cancelled" });
    expect(model.requests[0].signal.aborted).toBe(true);
  });
});

it("lets the host refuse a model call, a skill's too, and no fallback gets round it", async () => {
  const write = spy("write", {
    dependencies: ["model"],
    prompt: "Write.",
    fallback: [{ retry: 2 }],
    execute: (context) => context.generate({}),
  });
  const seen = [];
  const beforeModelCall = ({ caller, skill, usage }) => (seen.push([caller, skill]), usage.tokens === 0);
  const { ask, model } = agentWith([write], [call("write")], { beforeModelCall });
  await expect(ask("Write", { caller: "ann" })).rejects.toMatchObject({ code: "budget_exceeded" });
  expect([seen, model.requests.length]).toEqual([
    [
      ["ann", undefined],
      ["ann", "write"],
    ],
    1,
  ]);
});

describe("a skill that has been called often", () => {
  const parameters = { city: { type: "string", minLength: 2 }, days: { type: "integer", maximum: 9, default: 1 } };
  const field = fc.constantFrom("Lima", "L", 3, "3", 10, null, "", ["Lima"], { $from: "nowhere" });
  const given = fc.dictionary(fc.constantFrom("city", "days", "City", "extra", "__proto__"), field, { maxKeys: 3 });

  async function outcomeOf(skill, input) {
    const events = [];
    const { ask, model } = agentWith([skill], [call("weather", input), "Done."]);
    await ask("Weather", { onEvent: ({ type, slip }) => events.push([type, slip]) });
    return { events, report: lastMessage(model) };
  }

  it("has a call mended, refused or run just as a new one has", async () => {
    const used = spy("weather", { parameters });
    for (let count = 0; count < 25; count++) await used.run({ city: "Lima" });
    await fc.assert(
      fc.asyncProperty(given, async (input) => {
        expect(await outcomeOf(used, input)).toEqual(await outcomeOf(spy("weather", { parameters }), input));
      }),
      { examples: [[{ city: "Lima" }], [{ city: "Lima", days: "3" }], [{ city: "Lima", extra: 3 }]] },
    );
  });
});
