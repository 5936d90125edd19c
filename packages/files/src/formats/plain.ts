import { isUtf8 } from "node:buffer";
import { type Extracted, unreadable } from "../fault.js";

/** A pasted or logged text may hold a few NULs. UTF-16 and binary data hold many, or are not valid UTF-8. */
const STRAY_NULS = 0.1;

export async function plainText(bytes: Buffer): Promise<Extracted> {
  const text = await decodeText(bytes);
  if (!text.includes("\0")) return { text };
  const kept = text.replaceAll("\0", "");
  if (isUtf8(bytes) && kept.length >= text.length * (1 - STRAY_NULS)) return { text: kept };
  return unreadable("It is binary data, or UTF-16 without a byte-order mark. Save it as UTF-8.");
}

/** The text without a byte-order mark, and with \n for every kind of line end. */
export async function decodeText(bytes: Buffer): Promise<string> {
  const text = isUtf8(bytes) ? bytes.toString() : (await import("./legacy-encoding.js")).decodeLegacy(bytes);
  return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}
