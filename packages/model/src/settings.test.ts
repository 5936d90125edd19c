import { expect, it } from "vitest";
import { checkEndpoint, resolveSettings } from "./settings.js";

const ENV = { OPENAI_BASE_URL: "https://gateway.example/team-a/v1/", OPENAI_API_KEY: " secret\n" };

it.each([
  [undefined, "secret"],
  ["https://GATEWAY.example:443/team-a/v1", "secret"],
  ["https://gateway.example/team-b/v1", undefined],
  ["http://gateway.example/team-a/v1", undefined],
  ["https://elsewhere.example/team-a/v1", undefined],
])("gives the base URL %s the key %s", (baseUrl, apiKey) => {
  expect(resolveSettings({ baseUrl }, ENV).apiKey).toBe(apiKey);
});

it("prefers options to the environment, and treats a blank as not set", () => {
  const env = { ...ENV, AGENT_SKILLS_MODEL: "theirs", AGENT_SKILLS_SMALL_MODEL: " " };
  expect(resolveSettings({ model: "ours", apiKey: "own" }, env)).toMatchObject({
    model: "ours",
    smallModel: "ours",
    apiKey: "own",
  });
});

it("refuses an unknown way to call tools", () => {
  expect(() => resolveSettings({ toolCalling: "xml" as never }, {})).toThrow('Use "native" or "json"');
});

it.each([
  [{}, "Set OPENAI_API_KEY"],
  [{ baseUrl: "localhost:8080" }, "http or https URL"],
  [{ baseUrl: "http://me:word@localhost/v1" }, "no password"],
  [{ apiKey: "钥匙" }, "Copy it again"],
])("finds that %j cannot work without sending anything", (options, fix) => {
  expect(() => checkEndpoint(resolveSettings(options, {}))).toThrow(fix);
});

it.each([{ api: "edits" }, { timeoutMs: 0 }, { timeoutMs: 400_000 }, { fallback: {} }, { fallback: "spare" }])(
  "refuses the option %j by its name",
  (options) => expect(() => resolveSettings(options as never, {})).toThrow(Object.keys(options)[0]),
);

const OTHER = "https://other.example/v1";
const SPARE = { ...ENV, AGENT_SKILLS_FALLBACK_MODEL: "spare" };
const SPARE_KEY = { ...SPARE, AGENT_SKILLS_FALLBACK_API_KEY: "second" };

it.each([
  [{}, SPARE, "secret"],
  [{}, SPARE_KEY, "second"],
  [{ apiKey: "own" }, { ...SPARE, AGENT_SKILLS_FALLBACK_BASE_URL: OTHER }, undefined],
  [{}, { ...SPARE_KEY, AGENT_SKILLS_FALLBACK_BASE_URL: OTHER }, "second"],
  [{ fallback: { model: "spare", baseUrl: OTHER } }, SPARE_KEY, undefined],
  [{ baseUrl: OTHER }, SPARE_KEY, undefined],
  [{ fallback: { model: "spare", baseUrl: OTHER, apiKey: "own" } }, SPARE_KEY, "own"],
])("gives a fallback only a key that was meant for its endpoint: %j, %j", (options, env, apiKey) => {
  expect(resolveSettings(options, env).fallback).toMatchObject({ model: "spare", apiKey });
});
