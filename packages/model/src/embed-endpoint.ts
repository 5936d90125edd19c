import { SkillError } from "@skills/core";
import { connect } from "./client.js";
import type { Embedder } from "./embedder.js";
import { reportedFailure } from "./failures.js";
import { withRetries } from "./retry.js";
import type { Settings } from "./settings.js";

/** The statuses with which servers refuse too many texts at once. */
const TOO_MANY = [400, 413, 422];

export async function connectEmbeddings(settings: Settings, model: string): Promise<Embedder["embed"]> {
  const post = await connect(settings);
  // Each provider has its own limit, some as low as ten, so it is learnt from a refusal.
  let mostAtOnce = 64;

  async function request(input: readonly string[], signal?: AbortSignal): Promise<number[][]> {
    const reply = Object(await (await post("/embeddings", { model, input }, signal)).whole());
    if (reply.error) throw reportedFailure(reply, settings);
    const rows: { index?: number; embedding?: unknown }[] = Array.isArray(reply.data) ? reply.data.map(Object) : [];
    // Rows may come in any order, and some servers leave the index out.
    const vectors = rows.toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => embedding);
    if (vectors.length === input.length && vectors.every(isVector)) return vectors;
    const fix = `Check that "${model}" is an embedding model, and that the base URL is OpenAI-compatible.`;
    throw new SkillError("model_error", `${settings.baseUrl}/embeddings did not send a vector for each text. ${fix}`);
  }

  return async (texts, { signal } = {}) => {
    const vectors: number[][] = [];
    let most = mostAtOnce;
    while (vectors.length < texts.length) {
      const batch = texts.slice(vectors.length, vectors.length + most);
      try {
        vectors.push(...(await withRetries(() => request(batch, signal), signal)));
      } catch (error) {
        if (batch.length === 1 || !TOO_MANY.includes(Object(error).details?.status)) throw error;
        most = Math.ceil(batch.length / 2);
      }
    }
    // Only now is it known that the size was the fault.
    mostAtOnce = most;
    return vectors;
  };
}

function isVector(value: unknown): value is number[] {
  return Array.isArray(value) && value.length > 0 && value.every(Number.isFinite);
}
