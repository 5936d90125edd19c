import { parentPort } from "node:worker_threads";
import { type Extracted, overLimit, unreadable } from "./fault.js";
import type { Limits } from "./types.js";

const FORMATS = {
  pdf: () => import("./formats/pdf.js"),
  docx: () => import("./formats/docx.js"),
  xlsx: () => import("./formats/xlsx.js"),
};

export interface Job {
  type: keyof typeof FORMATS;
  bytes: Uint8Array;
  limits: Limits;
}

/** Rejects, and so ends this thread, only when a library does not load or is no longer fit for the next file. */
async function run({ type, bytes, limits }: Job): Promise<Extracted> {
  const { extract } = await FORMATS[type]();
  try {
    const result = await extract(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), limits);
    const isTooLong = "text" in result && result.text.length > limits.maxBytes;
    return isTooLong ? overLimit("characters of text", limits, "maxBytes") : result;
  } catch (error) {
    const { name, message } = Object(error);
    if (name === "RuntimeError") throw error;
    if (String(message).startsWith("Password required"))
      return unreadable("It has a password. Save a copy without one.");
    return unreadable(`It is damaged, or is not a ${type} file (${String(message).slice(0, 100)}). Save it again.`);
  }
}

parentPort?.on("message", async (job: Job) => parentPort?.postMessage(await run(job), []));
