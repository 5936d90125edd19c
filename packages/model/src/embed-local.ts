import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { SkillError } from "@skills/core";
import type { Embedder } from "./embedder.js";

const LIBRARY = "@huggingface/transformers";

/** What is used of the library. Its own types would make everyone who builds this package install it. */
interface Transformers {
  pipeline(
    task: "feature-extraction",
    model: string,
    options: object,
  ): Promise<(text: string, options: object) => Promise<{ data: Float32Array }>>;
}

export async function loadLocal(model: string, pooling: string): Promise<Embedder["embed"]> {
  const { pipeline }: Transformers = await import(/* webpackIgnore: true */ /* @vite-ignore */ LIBRARY).catch(
    (cause: Error) => {
      const fix = `Install it beside @skills/model: npm install ${LIBRARY}`;
      throw new SkillError(
        "missing_dependency",
        `A local embedding model needs ${LIBRARY}, which did not load. ${fix}`,
        {
          cause,
        },
      );
    },
  );
  // The library would take a relative path such as models/small for a hub name.
  const source = existsSync(model) ? resolve(model) : model;
  // One thread, so that the host keeps its other cores.
  const options = { dtype: "q8", session_options: { intraOpNumThreads: 1 } };
  const extract = await pipeline("feature-extraction", source, options).catch((cause: Error) => {
    const fix = "Give a hub name or a folder that has tokenizer.json, config.json and onnx/model_quantized.onnx.";
    throw new SkillError("model_error", `The embedding model "${model}" did not load (${cause.message}). ${fix}`, {
      cause,
    });
  });
  return async (texts, { signal } = {}) => {
    const vectors = [];
    // One at a time: nothing is spent on padding, and a quantized vector would vary with the rest of its batch.
    for (const text of texts) {
      signal?.throwIfAborted();
      // Copied, as the result may be a view that holds on to every token's vector.
      vectors.push((await extract(text, { pooling, normalize: true })).data.slice());
    }
    return vectors;
  };
}
