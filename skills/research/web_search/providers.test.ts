import skill, { type Input } from "@skills/web-search";
import { describe, expect, test, vi } from "vitest";
import {
  answer,
  bodyOf,
  KEY,
  type Name,
  NAMES,
  origin,
  type Page,
  type Reply,
  seen,
  settingsFor,
} from "./test/providers.js";

const search = (name: Name, input: Partial<Input> = {}, settings = {}) =>
  skill.run({ query: "green tea", ...input }, { config: { web_search: { ...settingsFor(name), ...settings } } });

describe.each(NAMES)("%s", (name) => {
  test("gives plain hits", async () => {
    const { output, degraded } = await search(name);
    expect(degraded.map(({ fallback }) => fallback)).toEqual(name === "wikipedia" ? [name] : []);
    expect(output).toMatchObject([
      { title: "Green tea", snippet: "Leaves that are not oxidised & stay green." },
      { title: "绿茶", snippet: "不发酵的茶。" },
    ]);
    expect(output[0]!.link).toBe(
      name === "wikipedia" ? `${origin}/wikipedia/wiki/Green_tea` : "https://tea.example/green",
    );
    expect(output[0]!.date).toBe(name === "serper" || name === "brave" ? "2026-03-03" : undefined);
  });

  test("no hits is a result", async () => {
    answer[name].mockReturnValue([200, bodyOf[name]([])]);
    expect((await search(name)).output).toEqual([]);
    expect(seen).toHaveLength(1);
  });

  test.each([1, 20])("gives %i hits when asked to", async (num_results) => {
    const pages = Array.from({ length: 30 }, (_, at): Page => [`Tea ${at}`, `https://tea.example/${at}`, ""]);
    answer[name].mockReturnValue([200, bodyOf[name](pages)]);
    expect((await search(name, { num_results })).output).toHaveLength(num_results);
  });

  test("a long query gets an answer at once, marked if it was cut", async () => {
    const { output, degraded } = await search(name, {
      query: Array.from({ length: 99 }, (_, at) => `tea${at}`).join(" "),
    });
    expect(output).toHaveLength(2);
    expect(seen).toHaveLength(1);
    const isUnlimited = name === "serper" || name === "searxng";
    expect(degraded.some(({ fallback }) => fallback === "narrowed_query")).toBe(!isUnlimited);
  });

  test("the query stays text", async () => {
    const query = 'a&count=1#b "c" 100% +茶';
    await search(name, { query });
    expect(Object.values(seen[0]!.fields)).toContain(query);
  });
});

test.each<[Name, Partial<Input>, object]>([
  ["serper", { query: "绿茶" }, { gl: "cn", hl: "zh-cn", num: 10 }],
  ["serper", { query: "緑茶", region: "jp", num_results: 11 }, { gl: "jp", hl: "ja", num: 20 }],
  ["brave", { query: "绿茶" }, { country: "CN", search_lang: "zh-hans", text_decorations: "false" }],
  ["brave", { query: "お茶", region: "jp" }, { country: "JP", search_lang: "jp" }],
  ["tavily", { region: "us" }, { country: "united states", max_results: 10 }],
  ["searxng", { query: "绿茶" }, { language: "zh-CN" }],
])("%s is asked for %j in its own terms", async (name, input, fields) => {
  await search(name, input);
  expect(seen).toMatchObject([{ fields }]);
});

test.each([
  ["zh", "zh-hans"],
  ["zh-TW", "zh-hant"],
  ["zh_HK", "zh-hant"],
  ["pt", "pt-br"],
  ["de-AT", "de"],
  ["sw", undefined],
])("Brave gets the language %s as %s", async (language, sent) => {
  await search("brave", { query: "绿茶" }, { language });
  expect(seen.map(({ fields }) => fields.search_lang)).toEqual([sent]);
});

test("Tavily's Markdown is removed", async () => {
  const page: Page = [
    "Tea",
    origin,
    "## Tea\n![A cup](/cup.png) Drink **green** [tea](https://tea.example) at a[0](1).",
  ];
  answer.tavily.mockReturnValue([200, bodyOf.tavily([page])]);
  expect((await search("tavily")).output[0]!.snippet).toBe("Tea Drink green tea at a[0](1).");
});

describe("failures", () => {
  test.each(["serper", "brave", "tavily"] as const)("a bad %s key is named, but not shown", async (name) => {
    const error = await search(name, {}, { [`${name}_api_key`]: "x9z" }).catch((thrown) => thrown);
    expect(error).toMatchObject({
      code: "permission_denied",
      message: expect.stringContaining("rejected the API key"),
    });
    expect(error.message).toContain(`${name.toUpperCase()}_API_KEY`);
    expect(error.message).not.toContain("x9z");
    expect(seen).toHaveLength(1);
  });

  const monthSpent = {
    "x-ratelimit-limit": "1, 2000",
    "x-ratelimit-remaining": "0, 0",
    "x-ratelimit-reset": "1, 90000",
  };
  const noMonthlyLimit = {
    "x-ratelimit-limit": "50, 0",
    "x-ratelimit-remaining": "0, 0",
    "x-ratelimit-reset": "0, 90000",
  };
  test.each<[Name, Reply, string, string, number]>([
    ["serper", [400, { message: "Not enough credits" }], "quota_exceeded", "quota is spent", 1],
    ["serper", [400, { message: "Query not allowed" }], "upstream_error", "Query not allowed", 1],
    ["serper", [429, { message: "Monthly quota exceeded" }], "quota_exceeded", "quota is spent", 1],
    ["serper", [200, { searchParameters: {}, results: [] }], "upstream_changed", "organic is missing", 1],
    ["serper", [200, { organic: [{ title: "Tea", link: "/url?q=1" }] }], "upstream_changed", "no link is a full", 1],
    [
      "serper",
      [200, { organic: [{ title: "", link: origin, text: "" }] }],
      "upstream_changed",
      "snippet is missing",
      1,
    ],
    ["brave", [200, {}], "upstream_changed", "web is missing", 1],
    ["serper", [404, "Not found"], "upstream_error", "SERPER_URL", 1],
    ["serper", [429, "", { "retry-after": "600" }], "upstream_error", "rate", 1],
    ["brave", [429, { error: { code: "QUOTA_LIMITED" } }], "quota_exceeded", "quota is spent", 1],
    ["brave", [429, {}, monthSpent], "quota_exceeded", "quota is spent", 1],
    ["brave", [429, { error: { code: "RATE_LIMITED" } }, noMonthlyLimit], "upstream_error", "rate", 2],
    ["brave", [422, { error: { code: "VALIDATION", detail: "Bad q" } }], "upstream_error", "Bad q", 1],
    ["tavily", [432, { detail: { error: "Plan limit" } }], "quota_exceeded", "Plan limit", 1],
    ["tavily", [433, { detail: { error: "Spending limit" } }], "quota_exceeded", "quota is spent", 1],
    ["tavily", [502, "<html>"], "upstream_error", "502", 2],
    ["searxng", [403, "<html>"], "permission_denied", "search.formats", 1],
    ["searxng", [429, "<html>"], "upstream_error", "limiter", 1],
    [
      "searxng",
      [200, { results: [], unresponsive_engines: [["bing", "timeout"]] }],
      "upstream_error",
      "bing timeout",
      2,
    ],
    ["wikipedia", [200, { error: { code: "cirrussearch-too-busy-error", info: "Busy" } }], "upstream_error", "Busy", 2],
    [
      "serper",
      [200, { organic: { items: [] } }],
      "upstream_changed",
      "organic is an object of {items}, but was a list",
      1,
    ],
    ["serper", [200, [{ title: "Tea" }]], "upstream_changed", "the reply is a list", 1],
    ["brave", [200, { type: "search", data: { results: [] } }], "upstream_changed", "web is missing", 1],
    [
      "tavily",
      [200, { results: [{ title: "Tea", href: origin }] }],
      "upstream_changed",
      "results[0].url is missing",
      1,
    ],
    [
      "searxng",
      [200, { results: [{ title: "Tea", url: origin, content: {} }] }],
      "upstream_changed",
      "content is an object",
      1,
    ],
    [
      "tavily",
      [200, { results: [{ title: "Tea", url: origin, text: "Tea" }] }],
      "upstream_changed",
      "content is missing",
      1,
    ],
    ["wikipedia", [200, "<html>"], "upstream_changed", "not JSON", 1],
  ])("%s answering %j is %s", async (name, reply, code, words, requests) => {
    answer[name].mockReturnValue(reply);
    await expect(search(name)).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
    expect(seen).toHaveLength(requests);
  });

  test("a reply that repeats the query and has no list is no failure", async () => {
    answer.serper.mockReturnValue([200, { searchParameters: { q: "green tea" }, relatedSearches: [], credits: 1 }]);
    expect(await search("serper")).toMatchObject({ output: [], degraded: [] });
  });

  test("one odd hit does not spoil the rest", async () => {
    answer.tavily.mockReturnValue([
      200,
      { results: [null, { title: "Tea", url: "https://tea.example/", content: null }] },
    ]);
    expect((await search("tavily")).output).toMatchObject([{ title: "Tea", snippet: "" }]);
  });
});

describe("settings", () => {
  test("a key in the environment is all the set-up needed", async () => {
    vi.stubEnv("TAVILY_API_KEY", `${KEY}\r\n`);
    await skill.run({ query: "tea" });
    expect(seen).toMatchObject([{ provider: "tavily" }]);
  });

  test("with no key the result says that only Wikipedia was searched, even when it is empty", async () => {
    const words = expect.stringMatching(/No search key.*Wikipedia/);
    expect(await skill.run({ query: "tea" })).toMatchObject({ output: [{}, {}], degraded: [{ reason: words }] });
    expect(seen[0]!.headers["user-agent"]).toMatch(/^agent-skills/);
    answer.wikipedia.mockReturnValue([200, bodyOf.wikipedia([])]);
    expect(await skill.run({ query: "tea" })).toMatchObject({ output: [], degraded: [{ reason: words }] });
  });

  test("region is a default, which the input overrides", async () => {
    await search("serper", {}, { region: "US" });
    await search("serper", { region: "cn" }, { region: "us" });
    expect(seen.map(({ fields }) => fields.gl)).toEqual(["us", "cn"]);
  });

  test("providers chooses among those that are set up", async () => {
    await search("serper", {}, { ...settingsFor("tavily"), providers: ["tavily", "serper"] });
    expect(seen).toMatchObject([{ provider: "tavily" }]);
  });

  test.each(["/", "/res/v1", "/res/v1/web/search/"])("a base URL may end in %s", async (end) => {
    expect((await search("brave", {}, { brave_url: `${origin}/brave${end}` })).output).toHaveLength(2);
  });

  test.each([
    [{ region: "uk" }, "region must be one of cn, us, jp"],
    [{ serper_key: KEY }, "serper_key does not exist"],
    [{ serper_api_key: 12345 }, "must be text"],
    [{ serper_api_key: "one\ntwo" }, "line break"],
    [{ searxng_url: "localhost:8080" }, "SEARXNG_URL) must be a full URL"],
    [{ providers: ["bing"] }, "providers must be a list"],
    [{ providers: ["brave"] }, "BRAVE_API_KEY is not set"],
    [{ language: "Chinese" }, "language tag"],
  ])("%j is refused by name", async (settings, words) => {
    const failed = search("serper", {}, settings);
    await expect(failed).rejects.toMatchObject({ code: "invalid_settings", message: expect.stringContaining(words) });
    expect(seen).toEqual([]);
  });
});
