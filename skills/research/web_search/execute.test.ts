import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createRuntime, type RunEvent } from "@skills/core";
import { failCases } from "@skills/core/testing";
import { createHttp } from "@skills/http";
import skill, { type Output } from "@skills/web-search";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import { answer, KEY, NAMES, seen, settingsFor } from "./test/providers.js";

const query = "What is the best way to store green tea?";

function searcher(settings: Record<string, unknown>) {
  const events: RunEvent[] = [];
  const runtime = createRuntime({
    skills: [skill],
    config: { web_search: settings },
    onEvent: (event) => void events.push(event),
  });
  return { events, search: (caller = "ann") => runtime.run<Output>(skill.name, { query }, { caller }) };
}

const allDown = () => NAMES.forEach((name) => answer[name].mockReturnValue([503, ""]));

describe("the fallback ladder", () => {
  test("first tries a narrowed query", async () => {
    answer.serper.mockReturnValueOnce([500, ""]);
    const { degraded } = await searcher(settingsFor("serper", "brave")).search();
    expect(degraded).toMatchObject([{ fallback: "retry", reason: expect.stringContaining("narrowed") }]);
    expect(seen.map(({ fields }) => fields.q)).toEqual([query, "best way store green tea"]);
  });

  test("keeps the query whole after a rate limit", async () => {
    answer.serper.mockReturnValueOnce([429, "", { "retry-after": "0" }]);
    await searcher(settingsFor("serper")).search();
    expect(seen.map(({ fields }) => fields.q)).toEqual([query, query]);
  });

  test("then each other provider, with the whole query, and says why each was passed over", async () => {
    answer.serper.mockReturnValue([500, ""]);
    answer.brave.mockReturnValue([429, { error: { code: "QUOTA_LIMITED" } }]);
    const { degraded } = await searcher(settingsFor(...NAMES)).search();
    expect(seen.map(({ provider }) => provider)).toEqual(["serper", "serper", "brave", "tavily"]);
    expect(seen.at(-1)!.fields.query).toBe(query);
    expect(degraded).toMatchObject([
      { fallback: "source:next_provider", reason: expect.stringContaining("Serper") },
      { fallback: "provider:tavily", reason: expect.stringMatching(/Brave.*quota/) },
    ]);
  });

  test.each(["serper", "wikipedia"] as const)("then the last result from %s, for its own caller only", async (name) => {
    const { search } = searcher(settingsFor(name));
    const { output, degraded } = await search();
    allDown();
    expect(await search()).toMatchObject({ output, degraded: [{ fallback: "cache" }, ...degraded] });
    await expect(search("bob")).rejects.toMatchObject({ code: "upstream_error" });
  });

  test("which may be the next provider's", async () => {
    const { search } = searcher(settingsFor("serper", "brave"));
    answer.serper.mockReturnValue([400, { message: "Not enough credits" }]);
    const { output, degraded } = await search();
    answer.brave.mockReturnValue([503, ""]);
    expect(await search()).toMatchObject({ output, degraded: [{ fallback: "cache" }, ...degraded] });
  });

  test("and outlasts a spare provider's bad key", async () => {
    const { search } = searcher({ ...settingsFor("serper"), tavily_api_key: "stale" });
    const { output } = await search();
    allDown();
    expect(await search()).toMatchObject({ output, degraded: [{ fallback: "cache" }] });
  });

  test("names no rung that is not set up", async () => {
    allDown();
    const { search, events } = searcher(settingsFor("serper"));
    await expect(search()).rejects.toThrow(/^Serper could not search \(503\)\. Try again later\.$/);
    expect(events.filter(({ type }) => type === "fallback")).toMatchObject([{ fallback: "retry" }]);
  });

  test("ends in an error that names each provider, and never asks one that the user did not choose", async () => {
    allDown();
    await expect(searcher(settingsFor("brave", "searxng")).search()).rejects.toThrow(/Brave.*SearXNG/);
    expect(answer.wikipedia).not.toHaveBeenCalled();
  });
});

describe("the local backup", () => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "web-search-")));
  const note = join(root, "backup", "tea notes.md");
  mkdirSync(join(root, "backup"));
  writeFileSync(note, "The best way to store green tea is in a cold, dark tin.");
  writeFileSync(join(root, "diary.md"), "Ann knows the best way to store green tea.");
  writeFileSync(join(root, "buses.md"), "Night buses return in March.");
  beforeEach(() => {
    vi.stubEnv("AGENT_SKILLS_FILE_ROOTS", root);
    vi.stubEnv("AGENT_SKILLS_HOME", join(root, ".state"));
  });
  afterAll(() => rmSync(root, { recursive: true }));

  test.each(["backup", note])("serves hits that say what they are, and are never cached (%#)", async (local_backup) => {
    allDown();
    const { search } = searcher({ ...settingsFor("serper"), local_backup });
    const hit = {
      title: "tea notes.md",
      link: pathToFileURL(note).href,
      snippet: expect.stringContaining("dark tin"),
    };
    const served = { output: [hit], degraded: [{ fallback: "source:local_backup" }] };
    expect(await search()).toMatchObject(served);
    expect(await search()).toMatchObject(served);
  });

  test("comes after the cache", async () => {
    const { search, events } = searcher({ ...settingsFor("serper"), local_backup: "backup" });
    await search();
    allDown();
    expect((await search()).degraded).toMatchObject([{ fallback: "cache" }]);
    expect(JSON.stringify(events)).not.toContain("file_search");
  });

  test.each([
    ["buses.md", "Nothing in local_backup matches"],
    ["gone", "local_backup could not be searched"],
  ])("when %s cannot help, the provider's error stands", async (local_backup, words) => {
    allDown();
    const failed = searcher({ ...settingsFor("serper"), local_backup }).search();
    await expect(failed).rejects.toMatchObject({
      code: "upstream_error",
      message: expect.stringMatching(`^Serper.*${words}`),
    });
  });
});

test("a change of shape is named in the trace, and not retried", async () => {
  answer.serper.mockReturnValue([200, { organic: { results: [] } }]);
  const { search, events } = searcher(settingsFor("serper", "tavily"));
  await search();
  expect(seen.map(({ provider }) => provider)).toEqual(["serper", "tavily"]);
  expect(events.filter(({ type }) => type === "fallback")).toMatchObject([
    { code: "upstream_changed", reason: expect.stringMatching(/Serper has changed.*organic is an object/) },
    { fallback: "provider:tavily" },
  ]);
});

test("a key that a provider quotes back reaches no error or trace", async () => {
  answer.tavily.mockReturnValue([400, { detail: { error: `${"x".repeat(150)} ${KEY}` } }]);
  const { search, events } = searcher(settingsFor("tavily"));
  const error = await search().catch((thrown) => thrown);
  expect(error.message).toContain("xxx");
  expect(JSON.stringify([error, error.details, events])).not.toContain(KEY.slice(0, 5));
});

test("a blank query is refused before any request", async () => {
  await expect(skill.run({ query: " \u3000" })).rejects.toMatchObject({ code: "invalid_input" });
  expect(seen).toEqual([]);
});

describe.each(NAMES)("standard fail cases with %s", (name) => {
  const options = { input: { query }, tools: { http: createHttp() }, config: { web_search: settingsFor(name) } };
  test.each(failCases(skill, options))("$name", async ({ run }) => {
    await expect(run()).resolves.toBeUndefined();
  });
});
