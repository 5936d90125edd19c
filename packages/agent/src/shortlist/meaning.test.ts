import { createFileStore, createMemoryStore, SkillError, type Store } from "@skills/core";
import type { Embedder } from "@skills/model";
import { afterEach, expect, it, vi } from "vitest";
import { folderWith } from "../../../core/test-support/folder.js";
import { PROBES } from "./languages.js";
import { createShortlist } from "./shortlist.js";
import type { Findable, Shortlist } from "./types.js";

const SKILLS: Findable[] = [
  { name: "fx", description: "Converts money. 查询汇率。Do not use for umbrellas." },
  { name: "forecast", description: "Predicts rain." },
  { name: "mail", description: "Sends letters." },
];
const MANY = Array.from({ length: 100 }, (_, at) => ({ name: `n${at}`, description: "Predicts rain." }));

/** A dimension for each topic and each probe. Unless it is multilingual, all Chinese looks like letters to it. */
function topics({ multilingual = true, name = "topics" } = {}): Embedder & { seen: string[] } {
  const seen: string[] = [];
  const half = PROBES.length / 2;
  function vectorOf(text: string): number[] {
    const read = multilingual || !/^\p{sc=Han}/u.test(text) ? text : "letters";
    const probe = PROBES.indexOf(read) % half;
    return [
      ...[/money/, /rain|umbrella|伞/, /letter/].map((topic) => +topic.test(read)),
      ...Array.from({ length: half }, (_, at) => (at === probe ? 9 : 0)),
    ];
  }
  return { name, seen, embed: async (texts) => (seen.push(...texts), texts.map(vectorOf)) };
}

const never = (): Promise<never> => new Promise(() => {});
const best = async (shortlist: Shortlist<Findable>, request: string) => (await shortlist.find(request))[0]?.name;

afterEach(() => vi.useRealTimers());

it("finds by meaning, in either language, and not by what a skill is not for", async () => {
  const shortlist = createShortlist(SKILLS, { embedder: topics() });
  expect(await shortlist.rank("umbrella")).toMatchObject([
    { skill: { name: "forecast" }, coverage: 0, why: { similarity: 1 } },
  ]);
  expect(await best(shortlist, "要带伞吗")).toBe("forecast");
  expect(await shortlist.find("umbrella", 10, { where: ({ name }) => name !== "forecast" })).toEqual([]);
});

it("lets words rank Chinese when the model reads only English", async () => {
  expect(await best(createShortlist(SKILLS, { embedder: topics({ multilingual: false }) }), "汇率多少")).toBe("fx");
});

it("embeds a skill once for each content and model, and stores no request", async () => {
  const store = createFileStore(folderWith({}));
  async function embedded(skills: Findable[], embedder = topics()): Promise<number> {
    const shortlist = createShortlist(skills, { embedder, store });
    expect(await Promise.all([best(shortlist, "umbrella"), best(shortlist, "umbrella")])).toEqual([
      "forecast",
      "forecast",
    ]);
    return embedder.seen.length - 2;
  }
  expect(await embedded(SKILLS)).toBe(3);
  expect(await embedded(SKILLS)).toBe(0);
  expect(await embedded(SKILLS.with(2, { name: "mail", description: "Posts letters." }))).toBe(1);
  expect(await embedded(SKILLS, topics({ name: "another" }))).toBe(3);
});

it("embeds again when the model behind a name changes its size", async () => {
  const inner = topics();
  let padding: number[] = [];
  const embed: Embedder["embed"] = async (texts) =>
    (await inner.embed(texts)).map((vector) => [...padding, ...Array.from(vector)]);
  const shortlist = createShortlist(SKILLS, { embedder: { name: "same", embed }, store: createMemoryStore() });
  await shortlist.prepare();
  padding = [0];
  expect(await best(shortlist, "umbrella")).toBe("forecast");
});

it.each<[string, Partial<Store>, number]>([
  ["damaged", { get: async () => '{"cut' }, 0],
  ["failing", { set: () => Promise.reject(new Error("The disk is full.")) }, 1],
])("ranks by meaning with a %s store", async (_, faults, warnings) => {
  const onWarning = vi.fn<(message: string) => void>();
  const shortlist = createShortlist(SKILLS, {
    embedder: topics(),
    store: { ...createMemoryStore(), ...faults },
    onWarning,
  });
  expect(await best(shortlist, "umbrella")).toBe("forecast");
  expect(onWarning).toHaveBeenCalledTimes(warnings);
});

it.each<[Embedder["embed"], string]>([
  [() => Promise.reject(new Error("No credit.")), "No credit."],
  [async () => [], "one list of numbers for each text"],
  [async (texts) => texts.map(() => [NaN]), "one list of numbers for each text"],
])("falls back to words, and warns the request that it happened to (%#)", async (embed, reason) => {
  const [own, shared] = [vi.fn<(message: string) => void>(), vi.fn<(message: string) => void>()];
  const shortlist = createShortlist(SKILLS, { embedder: { name: "bad", embed }, onWarning: shared });
  expect(await shortlist.rank("rain", 10, { onWarning: own })).toEqual(await createShortlist(SKILLS).rank("rain"));
  expect(own).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(reason));
  expect(shared).not.toHaveBeenCalled();
  await expect(shortlist.prepare()).rejects.toThrow(reason);
});

it("cancels a silent embedder, and leaves it alone for a while", async () => {
  vi.useFakeTimers();
  const [embed, onWarning] = [vi.fn<Embedder["embed"]>(never), vi.fn<(message: string) => void>()];
  const shortlist = createShortlist(SKILLS, { embedder: { name: "silent", embed }, onWarning });
  const first = best(shortlist, "rain");
  await vi.advanceTimersByTimeAsync(10_000);
  expect([await first, await best(shortlist, "rain")]).toEqual(["forecast", "forecast"]);
  expect(embed.mock.calls.map(([, options]) => options?.signal?.aborted)).toEqual([true]);
  expect(onWarning).toHaveBeenCalledTimes(2);
  await vi.advanceTimersByTimeAsync(30_000);
  embed.mockImplementation(topics().embed);
  expect(await best(shortlist, "umbrella")).toBe("forecast");
});

it.each([
  [true, 1],
  [false, 2],
])(
  "after a failure that is an outage (%s), calls the embedder %d time(s) in two requests",
  async (retryable, calls) => {
    const embed = vi.fn<Embedder["embed"]>().mockRejectedValue(new SkillError("model_error", "Down.", { retryable }));
    const shortlist = createShortlist(SKILLS, { embedder: { name: "down", embed } });
    expect([await best(shortlist, "rain"), await best(shortlist, "rain")]).toEqual(["forecast", "forecast"]);
    expect(embed).toHaveBeenCalledTimes(calls);
  },
);

it("does not rest an embedder that was busy for another request", async () => {
  vi.useFakeTimers();
  const inner = topics();
  const embed: Embedder["embed"] = async (texts) => {
    if (texts.length > 1) await new Promise((resolve) => setTimeout(resolve, 3000));
    return inner.embed(texts);
  };
  const shortlist = createShortlist(MANY, { embedder: { ...inner, embed } });
  const together = Promise.all([best(shortlist, "umbrella"), best(shortlist, "umbrella")]);
  await vi.advanceTimersByTimeAsync(10_000);
  await together;
  const next = shortlist.rank("rain", 1);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await next).toMatchObject([{ why: { similarity: 1 } }]);
});

it("sends the embedder no half of a character", async () => {
  const embedder = topics();
  await createShortlist(SKILLS, { embedder }).find("rain 😀".slice(0, -1));
  expect(embedder.seen[0]).toBe("rain \uFFFD");
});

it("keeps what it embedded before time ran out", async () => {
  vi.useFakeTimers();
  const [store, first, second] = [createMemoryStore(), topics(), topics()];
  const embed: Embedder["embed"] = (texts) => (first.seen.length > 1 ? never() : first.embed(texts));
  const ranking = createShortlist(MANY, { embedder: { ...first, embed }, store }).find("umbrella");
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await ranking).toEqual([]);
  await createShortlist(MANY, { embedder: second, store }).find("umbrella");
  expect(first.seen.length + second.seen.length).toBe(MANY.length + 2);
});

it("ends a cancelled request, and serves the one that waited behind it", async () => {
  const [controller, inner] = [new AbortController(), topics()];
  const embed: Embedder["embed"] = (texts) => {
    if (texts.length === 1 || controller.signal.aborted) return inner.embed(texts);
    controller.abort(new Error("Stopped."));
    return never();
  };
  const shortlist = createShortlist(SKILLS, { embedder: { ...inner, embed } });
  const [cancelled, other] = [
    shortlist.find("umbrella", 10, { signal: controller.signal }),
    best(shortlist, "umbrella"),
  ];
  await expect(cancelled).rejects.toThrow("Stopped.");
  expect(await other).toBe("forecast");
});
