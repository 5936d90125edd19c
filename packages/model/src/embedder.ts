import { SkillError } from "@skills/core";
import { checkEndpoint, type ModelOptions, resolveSettings } from "./settings.js";

export interface Embedder {
  /** Vectors are cached under it, so it must change whenever the same text would get another vector. */
  name: string;
  /** One vector for each text, in order, all of one length. */
  embed(texts: readonly string[], options?: { signal?: AbortSignal }): Promise<ArrayLike<number>[]>;
}

export interface EmbedderOptions extends Pick<ModelOptions, "baseUrl" | "apiKey"> {
  /** A model of the endpoint's `/embeddings`. Default: `AGENT_SKILLS_EMBEDDING_MODEL`. */
  model?: string;
  /** An ONNX model to run in this process: a hub name or a folder. Default: `AGENT_SKILLS_LOCAL_EMBEDDING_MODEL`. */
  local?: string;
  /** How the local model's tokens become one vector, as its card says. Default: `mean`. */
  pooling?: "mean" | "cls";
}

/** Undefined when no embedding model is set. Reads the environment now, and loads the rest on the first call. */
export function createEmbedder(options: EmbedderOptions = {}): Embedder | undefined {
  const { AGENT_SKILLS_EMBEDDING_MODEL, AGENT_SKILLS_LOCAL_EMBEDDING_MODEL } = process.env;
  const given = [options.model, options.local];
  const names = given.some(Boolean) ? given : [AGENT_SKILLS_EMBEDDING_MODEL, AGENT_SKILLS_LOCAL_EMBEDDING_MODEL];
  const [model, local] = names.map((name) => name?.trim());
  const { baseUrl, apiKey, pooling = "mean" } = options;
  if (model && local) {
    const both = `Both an endpoint's embedding model ("${model}") and a local one ("${local}") are set.`;
    throw new SkillError("invalid_options", `${both} Keep one.`);
  }
  if (!["mean", "cls"].includes(pooling)) {
    throw new SkillError("invalid_options", `pooling is "${pooling}". Use "mean" or "cls".`);
  }
  if (local)
    return lazy(`${local} (local, ${pooling})`, async () =>
      (await import("./embed-local.js")).loadLocal(local, pooling),
    );
  if (!model) return undefined;
  const settings = resolveSettings({ baseUrl, apiKey }, process.env);
  // A name reaches warnings, so it leaves out any password or query in the URL.
  const url = URL.parse(settings.baseUrl);
  return lazy(url ? `${model} at ${url.host}${url.pathname}` : model, async () => {
    checkEndpoint(settings);
    return (await import("./embed-endpoint.js")).connectEmbeddings(settings, model);
  });
}

/** A failed load is tried again on the next call, as a download may fail only once. */
function lazy(name: string, load: () => Promise<Embedder["embed"]>): Embedder {
  let loading: ReturnType<typeof load> | undefined;
  return {
    name,
    async embed(texts, options) {
      loading ??= load().catch((error: unknown) => {
        loading = undefined;
        throw error;
      });
      return (await loading)(texts, options);
    },
  };
}
