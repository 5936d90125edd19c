import { SkillError } from "@skills/core";
import type { Embedder } from "./embedder.js";
import { connectionFailure, statusFailure } from "./failures.js";
import { withRetries } from "./retry.js";
import type { Settings } from "./settings.js";

export async function connectEmbeddings(settings: Settings, model: string): Promise<Embedder["embed"]> {
  async function post(body: object, signal?: AbortSignal): Promise<unknown> {
    const headers = {
      "content-type": "application/json",
      ...(settings.apiKey && { authorization: `Bearer ${settings.apiKey}` }),
    };
    const request = { method: "POST", headers, body: JSON.stringify(body), signal };
    const response = await fetch(`${settings.baseUrl}/embeddings`, request).catch((error: unknown) => {
      throw connectionFailure(error, settings);
    });
    const reply: unknown = await response.json().catch(() => undefined);
    if (!response.ok)
      throw statusFailure({ status: response.status, body: reply, headers: response.headers }, settings);
    return reply;
  }
  return async (input, { signal } = {}) => {
    const { data } = Object(await withRetries(() => post({ model, input }, signal), signal));
    const rows: { index?: number; embedding?: unknown }[] = Array.isArray(data) ? data.map(Object) : [];
    // Rows may come in any order, and some servers leave the index out.
    const vectors = rows.toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => embedding);
    if (vectors.length === input.length && vectors.every(isVector)) return vectors;
    const fix = `Check that "${model}" is an embedding model, and that the base URL is OpenAI-compatible.`;
    throw new SkillError("model_error", `${settings.baseUrl}/embeddings did not send a vector for each text. ${fix}`);
  };
}

function isVector(value: unknown): value is number[] {
  return Array.isArray(value) && value.length > 0 && value.every(Number.isFinite);
}
