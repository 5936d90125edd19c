import { createRuntime, defineSkill, SkillError } from "@skills/core";
import { noModel, scriptedModel } from "@skills/core/testing";
import { describe, expect, it, vi } from "vitest";
import { call, lastMessage, text } from "../test-support/index.js";
import { createAgent } from "./index.js";

const PAGE = "绿茶 ".repeat(20_000);

function setUp(replies, { agent, extra = [], ...options } = {}) {
  const fetchPage = vi.fn((_, { url }) => {
    if (url.includes("dead")) throw new SkillError("not_found", "That page is gone.");
    return { title: "Tea", content: PAGE };
  });
  const send = vi.fn(() => "sent");
  const skills = [
    defineSkill({
      name: "fetch_page",
      description: "Fetches the text of a web page. Do not use to count words.",
      instruction: "Internal: needs the proxy.",
      examples: ["抓取网页正文"],
      safety_tags: ["network"],
      prompt: "Cite the page's title.",
      parameters: { url: text },
      output: { type: "object", properties: { title: text, content: text }, required: ["title", "content"] },
      execute: fetchPage,
    }),
    defineSkill({
      name: "count_words",
      description: "Counts the words in a text.",
      safety_tags: [],
      parameters: { text },
      execute: (_, input) => input.text.trim().split(" ").length,
    }),
    defineSkill({
      name: "share_link",
      description: "Shares a link with the team.",
      safety_tags: ["sends_message"],
      parameters: { url: text },
      execute: send,
    }),
    ...extra,
  ];
  const model = replies ? scriptedModel(replies) : noModel();
  const runtime = createRuntime({ skills, tools: { model }, ...options });
  return { model, fetchPage, send, skills, runtime, ask: createAgent({ runtime, ...agent }).ask };
}

const CHAIN = [
  { id: "page", skill: "fetch_page", with: { url: "https://example.org" } },
  { id: "words", skill: "count_words", with: { text: { $from: "page.content" } } },
];

describe("with a model", () => {
  it("answers from one call when the plan holds the answer", async () => {
    const { model, ask } = setUp([call("plan", { steps: CHAIN, answer: { $from: "words" } })]);
    expect(await ask("How long is it?")).toMatchObject({
      answer: "20000",
      output: 20_000,
      chosenBy: "model",
      steps: [{ id: "page", status: "done" }, { id: "words" }],
      usage: { models: { scripted: { calls: 1 } } },
    });
    model.assertDone();
  });

  it("shows the model a short memo and the skill's guidance, but never the long value, the caller or the instruction", async () => {
    const { model, ask } = setUp([call("plan", { steps: CHAIN }), "It has 20000 words."]);
    expect((await ask("How long is it?", { caller: "user-71" })).answer).toBe("It has 20000 words.");
    expect(lastMessage(model)).toMatch(
      /Preview of its \d+ bytes: \{"title":"Tea".*\nStep words \(count_words\) is done. Output: 20000\nAbout fetch_page: Cite/,
    );
    expect(lastMessage(model).length).toBeLessThan(2000);
    expect(JSON.stringify(model.requests)).not.toMatch(/user-71|Internal/);
    expect(JSON.stringify(model.requests[0])).not.toContain("Cite");
  });

  it("fills in a whole output where the answer names its step", async () => {
    const { ask } = setUp([call("plan", { steps: CHAIN }), "{{ words }} words, {{other}}: {{page}}"]);
    expect((await ask("Show it")).answer).toBe(
      `20000 words, {{other}}: ${JSON.stringify({ title: "Tea", content: PAGE }, null, 2)}`,
    );
  });

  it("plans on after a failure, from the steps that succeeded", async () => {
    const steps = [
      CHAIN[0],
      { id: "other", skill: "fetch_page", with: { url: "dead" } },
      { id: "words", skill: "count_words", with: { text: { $from: "other.content" } } },
    ];
    const { model, ask, fetchPage } = setUp([
      call("plan", { steps }),
      call("plan", { steps: [CHAIN[1]], answer: { $from: "words" } }),
    ]);
    expect((await ask("Count")).answer).toBe("20000");
    expect(lastMessage(model)).toMatch(
      /other \(fetch_page\) failed with not_found: That page is gone.*\n.*words.* did not run/,
    );
    expect(fetchPage).toHaveBeenCalledTimes(2);
  });

  it.each([
    [call("fetch_page", { link: "x" }), "Nothing ran. link is not a known field. Allowed: url."],
    [call("fetch_page", { url: true }), "url is true, but must be a string."],
    [call("fetch_page", '{"url": x"}'), "not valid JSON"],
    [call("fetch_pages", { url: "x" }), "Did you mean fetch_page?"],
    [
      call("plan", { steps: [CHAIN[0], { ...CHAIN[1], with: { text: { $from: "page.body" } } }] }),
      "steps[1].with.text refers to page.body",
    ],
    [call("plan", { steps: "fetch, count" }), "must be a list"],
    [{ ...call("fetch_page", { url: "https://exa" }), truncated: true }, "cut off"],
    ["", "empty"],
  ])("sends a bad reply back with what to change, and runs nothing (%#)", async (bad, advice) => {
    const { model, ask, fetchPage } = setUp([bad, "Sorry."]);
    await ask("Fetch");
    expect(lastMessage(model)).toContain(advice);
    expect(fetchPage).not.toHaveBeenCalled();
  });

  it("decides after every skill when stepwise, still passing values by reference", async () => {
    const both = {
      toolCalls: [
        { name: "fetch_page", arguments: { url: "a" } },
        { name: "fetch_page", arguments: { url: "b" } },
      ],
    };
    const { model, ask, fetchPage } = setUp(
      [both, call("count_words", { text: { $from: "fetch_page.content" } }), "Done."],
      { agent: { stepwise: true } },
    );
    await ask("Count");
    expect(model.requests[0].tools.map(({ name }) => name)).not.toContain("plan");
    expect(fetchPage).toHaveBeenCalledOnce();
    expect(lastMessage(model)).toBe("20000");
  });

  it("does not act after an earlier call in the same reply failed, or without approval", async () => {
    const both = {
      toolCalls: [
        { name: "fetch_page", arguments: { url: "dead" } },
        { name: "share_link", arguments: { url: "a" } },
      ],
    };
    const approve = vi.fn(() => false);
    const { model, ask, send } = setUp([both, call("share_link", { url: "a" }), "Not shared."], { approve });
    await ask("Share");
    expect([approve.mock.calls.length, send.mock.calls.length]).toEqual([1, 0]);
    expect(lastMessage(model)).toContain("approval_refused");
  });

  it("sends the same bytes for the same skills, whatever their order", async () => {
    const { skills } = setUp();
    const [first, second] = await Promise.all(
      [skills, skills.toReversed()].map(async (order, at) => {
        const model = scriptedModel(["Hi."]);
        await createAgent({ runtime: createRuntime({ skills: order, tools: { model } }) }).ask(["count", "fetch"][at]);
        return JSON.stringify([model.requests[0].tools, model.requests[0].messages[0]]);
      }),
    );
    expect(first).toBe(second);
  });

  it("shows a shortlist of a large catalogue, without what may not run, and traces it", async () => {
    const extra = Array.from({ length: 200 }, (_, at) =>
      defineSkill({ name: `filler_${at}`, description: "Has some words.", safety_tags: [], execute: () => at }),
    );
    const events = [];
    const { model, ask } = setUp([call("count_words", { text: "a b" }), "Two."], {
      extra,
      safety: "read-only",
      disabled: ["fetch_page"],
      onEvent: (event) => events.push(event),
    });
    await ask("Count the words on the web page and share the link");
    const { skills: shown } = events.find(({ type }) => type === "skills.shown");
    expect([shown.length, shown[0], model.requests[0].tools.length]).toEqual([10, "count_words", 12]);
    expect(shown.join()).not.toMatch(/share_link|fetch_page/);
    expect(events.find(({ type }) => type === "skills.chosen")).toMatchObject({ skills: ["count_words"], by: "model" });
  });

  it.each([{ agent: { maxTurns: 2 } }, { budget: { steps: 1 } }])(
    "ends a loop with an error and what was done (%j)",
    async (options) => {
      const { ask } = setUp(Array(5).fill(call("count_words", { text: "a" })), options);
      await expect(ask("Count")).rejects.toMatchObject({
        code: "budget_exceeded",
        details: { steps: [{ status: "done" }, {}] },
        usage: { models: { scripted: { calls: 2 } } },
      });
    },
  );
});

describe("with no model", () => {
  it.each(["Fetch the page https://example.org/a.", "https://example.org/a 抓取正文"])(
    "runs the clear match for %s",
    async (request) => {
      const { ask, fetchPage } = setUp();
      expect(await ask(request)).toMatchObject({
        chosenBy: "match",
        output: { title: "Tea" },
        steps: [{ skill: "fetch_page" }],
      });
      expect(fetchPage.mock.calls[0][1]).toEqual({ url: "https://example.org/a" });
    },
  );

  it.each([
    ["Share the link https://example.org", "share_link, may have side effects"],
    ["Count the words", "cannot be read straight"],
    ["Fetch the page https://example.org/a https://example.org/b", "cannot be read straight"],
    ["Translate the page https://example.org into French", "clearly"],
    ["你好", "no skill matches"],
  ])("guesses nothing for %s", async (request, reason) => {
    const { ask, fetchPage, send } = setUp(undefined, { safety: "open" });
    const error = await ask(request).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "no_model", message: expect.stringContaining(reason) });
    for (const word of [...error.details.candidates, "AGENT_SKILLS_MODEL"]) expect(error.message).toContain(word);
    expect(fetchPage.mock.calls.length + send.mock.calls.length).toBe(0);
  });
});

it("does not send again what a failed plan already sent, when the model repeats that plan", async () => {
  const plan = (run, url) =>
    call("plan", {
      steps: [
        { id: `share${run}`, skill: "share_link", with: { url: "a" } },
        { id: `page${run}`, skill: "fetch_page", with: { url } },
      ],
    });
  const { ask, send } = setUp([plan(1, "dead"), plan(2, "alive"), "Done."], { safety: "open" });
  const { steps } = await ask("Share and fetch");
  expect(steps.slice(2)).toMatchObject([
    { status: "done", degraded: [{ fallback: "earlier_result" }] },
    { status: "done" },
  ]);
  expect(send).toHaveBeenCalledOnce();
});

it("takes an empty answer in a plan for none, and fills a shortlist that matches nothing", async () => {
  const { model, ask } = setUp([call("plan", { steps: CHAIN, answer: {} }), "Long."], { agent: { shortlist: 2 } });
  expect((await ask("多长")).answer).toBe("Long.");
  expect(model.requests[0].tools.map(({ name }) => name)).toEqual(["fetch_page", "count_words", "plan", "find_skills"]);
});

it.each([
  ["Fetch the page https://example.org", "\n\n(Likely skill: fetch_page)"],
  ["Share the link https://example.org", ""],
])("tells the model of a clear match only if it is harmless: %s", async (request, hint) => {
  const { model, ask } = setUp(["Hello."]);
  await ask(request);
  expect(lastMessage(model)).toBe(request + hint);
});
