import { createEmbedder } from "@skills/model";
import { afterEach, expect, it, vi } from "vitest";
import { type Answer, endpoint, refuses, type Seen } from "../test-support/index.js";

afterEach(() => vi.unstubAllEnvs());

/** A text's vector is its length. The rows come last first. */
function lengths({ body }: Seen): Answer {
  return {
    body: { data: body.input.map((text: string, index: number) => ({ index, embedding: [text.length] })).toReversed() },
  };
}

it("is undefined until a model is named, and refuses two", () => {
  expect(createEmbedder()).toBeUndefined();
  expect(() => createEmbedder({ model: "a", local: "b" })).toThrow("Keep one");
  expect(() => createEmbedder({ local: "b", pooling: "max" as "cls" })).toThrow('Use "mean" or "cls"');
});

it("asks the environment's endpoint with its key, and keeps the texts' order", async () => {
  const { baseUrl, requests } = await endpoint(lengths);
  vi.stubEnv("OPENAI_BASE_URL", baseUrl)
    .stubEnv("OPENAI_API_KEY", "sk-own")
    .stubEnv("AGENT_SKILLS_EMBEDDING_MODEL", "tiny");
  expect(await createEmbedder()!.embed(["a", "绿茶", "tea"])).toEqual([[1], [2], [3]]);
  expect(requests).toMatchObject([
    { url: "/v1/embeddings", headers: { authorization: "Bearer sk-own" }, body: { model: "tiny" } },
  ]);
});

it("keeps the environment's key from another endpoint, whose vectors it names apart", async () => {
  const [own, other] = [await endpoint(lengths), await endpoint(lengths)];
  vi.stubEnv("OPENAI_BASE_URL", own.baseUrl).stubEnv("OPENAI_API_KEY", "sk-own");
  const embedder = createEmbedder({ model: "tiny", baseUrl: other.baseUrl })!;
  await embedder.embed(["a"]);
  expect(other.requests[0]!.headers.authorization).toBeUndefined();
  expect(embedder.name).not.toBe(createEmbedder({ model: "tiny" })!.name);
});

it("learns how many texts the server takes at once", async () => {
  const { baseUrl, requests } = await endpoint((seen) =>
    seen.body.input.length > 10 ? refuses("Batch too large") : lengths(seen),
  );
  const { embed } = createEmbedder({ model: "tiny", baseUrl })!;
  const texts = Array.from({ length: 20 }, (_, at) => "x".repeat(at + 1));
  expect(await embed(texts)).toEqual(texts.map(({ length }) => [length]));
  await embed(texts);
  expect(requests.map(({ body }) => body.input.length)).toEqual([20, 10, 10, 10, 10]);
});

it.each([
  [refuses("No such model", 404), "No such model"],
  [refuses("Not an embedding model"), "Not an embedding model"],
  [{ body: { error: { code: 401, message: "Bad key" } } }, "Bad key"],
  [{ body: "<html>" }, "a vector for each text"],
  [{ body: { data: [{ embedding: [1] }] } }, "a vector for each text"],
  [{ body: { data: [{ embedding: [1] }, { embedding: [null] }] } }, "a vector for each text"],
])("explains the reply %j", async (answer, message) => {
  const { baseUrl } = await endpoint([answer]);
  await expect(createEmbedder({ model: "tiny", baseUrl })!.embed(["a", "b"])).rejects.toThrow(message);
});

it("closes the connection when cancelled", async () => {
  const controller = new AbortController();
  const { baseUrl, requests } = await endpoint(() => (controller.abort(), "hang"));
  const embedding = createEmbedder({ model: "tiny", baseUrl })!.embed(["a"], { signal: controller.signal });
  await expect(embedding).rejects.toMatchObject({ code: "cancelled" });
  await requests[0]!.closed;
});

it("says what to install for a local model, only once it is used", async () => {
  const embedder = createEmbedder({ local: "some/model" })!;
  await expect(embedder.embed(["a"])).rejects.toThrow("npm install @huggingface/transformers");
});
