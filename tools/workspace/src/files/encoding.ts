// A file that we edit keeps its encoding, its byte-order mark and its line ends.
type Encoding = "utf-8" | "utf-16le" | "utf-16be";

export interface Text {
  /** With its byte-order mark and its own line ends. */
  text: string;
  encoding: Encoding;
}

export function decode(bytes: Buffer): Text {
  const mark = bytes.subarray(0, 2).toString("hex");
  const encoding = mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8";
  return { text: new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes), encoding };
}

export function encode({ text, encoding }: Text): Buffer {
  if (encoding === "utf-8") return Buffer.from(text);
  const bytes = Buffer.from(text, "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

/** With no mark, and with LF. */
export function plainOf({ text }: Text): string {
  return text.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
}

export function savedLike({ text, encoding }: Text, plain: string): Text {
  const mark = text.startsWith("\ufeff") ? "\ufeff" : "";
  return { text: mark + (text.includes("\r\n") ? plain.replace(/\r?\n/g, "\r\n") : plain), encoding };
}
