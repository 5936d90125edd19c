import { buffer } from "node:stream/consumers";
import { fromBufferPromise } from "yauzl";
import { type Fault, overLimit, unreadable } from "../fault.js";
import type { Limits } from "../types.js";

/** Office wraps an encrypted document in the same container as its formats from before 2007. */
const OLD_CONTAINER = "d0cf11e0";
const XML_PART = /\.(xml|rels)$/i;

/**
 * The XML parts of a docx or xlsx, by name. Call it before a parser, which would unzip without a limit.
 * The declared sizes can be trusted here, because yauzl stops at a part that outgrows its own.
 */
export async function xmlParts(bytes: Buffer, limits: Limits): Promise<Map<string, Buffer> | Fault> {
  if (bytes.toString("hex", 0, 4) === OLD_CONTAINER) {
    return unreadable("It has a password, or is an old .doc or .xls under a new ending. Save a plain copy.");
  }
  const zip = await fromBufferPromise(bytes);
  const parts = new Map<string, Buffer>();
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    if (!XML_PART.test(entry.fileName)) continue;
    size += entry.uncompressedSize;
    if (size > limits.maxUnzippedBytes) return overLimit("bytes once unzipped", limits, "maxUnzippedBytes");
    parts.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
  }
  return parts;
}
