import { setTimeout as sleep } from "node:timers/promises";
import { SkillError } from "@skills/core";
import { S3mini } from "s3mini";
import type { S3Options, Settings } from "../options.js";

/** One namespace's part of an S3 bucket. Keys are safe in a URL. Each method rejects only with a SkillError. */
export interface Bucket {
  put(key: string, text: string): Promise<void>;
  get(key: string): Promise<string | undefined>;
  /** In the order of their names. */
  list(prefix: string, most?: number): Promise<string[]>;
  delete(keys: string[]): Promise<void>;
}

const WAITS = [100, 400, 1500];

export function openBucket({ url, ...access }: Required<S3Options>, { namespace, timeout }: Settings): Bucket {
  const client = new S3mini({
    ...access,
    endpoint: url,
    requestAbortTimeout: timeout,
    // A redirect means the wrong region, and must not take users' data elsewhere.
    fetch: (target, init) => fetch(target, { ...init, redirect: "manual" }),
  });
  const root = `${namespace}/`;

  async function request<T>(send: () => Promise<T>): Promise<T> {
    const deadline = Date.now() + timeout;
    for (let tries = 0; ; tries++) {
      try {
        return await send();
      } catch (thrown) {
        const [error, wait] = [s3Fault(thrown), WAITS[tries] ?? Infinity];
        if (!error.retryable || Date.now() + wait > deadline) throw error;
        await sleep(wait);
      }
    }
  }
  return {
    put: (key, text) => request(async () => void (await (await client.putObject(root + key, text)).arrayBuffer())),
    async get(key) {
      // As bytes, because reading it as text would drop a leading BOM.
      const bytes = await request(() => client.getObjectArrayBuffer(root + key));
      return bytes ? Buffer.from(bytes).toString() : undefined;
    },
    async list(prefix, most) {
      const objects = await request(() => client.listObjects("/", root + prefix, most));
      if (!objects) throw s3Fault({ status: 404, code: "NoSuchBucket" });
      return objects.map(({ Key }) => Key.slice(root.length));
    },
    async delete(keys) {
      if (keys.length === 0) return;
      const deleted = await request(() => client.deleteObjects(keys.map((key) => root + key)));
      if (deleted.includes(false)) throw s3Fault({ status: 403, code: "NotDeleted" });
    },
  };
}

/** The body of a refusal can quote the access key, so only its code is kept. */
function s3Fault(thrown: unknown): SkillError {
  const { status, code, name, cause } = Object(thrown);
  const check = "Check the cluster's s3.url (or AGENT_SKILLS_S3_URL)";
  if (status >= 300 && status < 500 && status !== 408 && status !== 429) {
    const fix = status === 404 ? "and that the bucket exists" : "its region, its keys and their rights";
    return new SkillError("storage_error", `S3 refused a request (${status} ${code}). ${check}, ${fix}.`);
  }
  const why = status ?? (name === "TimeoutError" ? "no answer" : (code ?? cause?.code ?? "connection closed"));
  return new SkillError("cluster_unavailable", `S3 cannot be reached (${why}). ${check}.`, { retryable: true });
}
