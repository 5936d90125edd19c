import { analyse } from "chardet";
import iconv from "iconv-lite";

const SAMPLE_BYTES = 64 * 1024;
/** chardet gives up to this much to any encoding in which the bytes are merely possible. */
const MERE_GUESS = 10;

export function decodeLegacy(bytes: Buffer): string {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const likely = analyse(sample).find(({ name, confidence }) => confidence > MERE_GUESS && iconv.encodingExists(name));
  const isMarked = likely?.name.startsWith("UTF") && likely.confidence === 100;
  if (!isMarked && isCommonChinese(bytes)) return iconv.decode(bytes, "gb18030");
  // Windows-1252 adds curly quotes and the euro sign to ISO-8859-1.
  return iconv.decode(bytes, !likely || likely.name === "ISO-8859-1" ? "windows-1252" : likely.name);
}

/** chardet needs some dozens of Chinese characters, and a note may have two. Nearly all lie in these GBK rows. */
function isCommonChinese(bytes: Buffer): boolean {
  let [common, other] = [0, 0];
  for (let at = 0; at < bytes.length; at++) {
    const lead = bytes[at]!;
    if (lead < 0x80) continue;
    const trail = bytes[++at] ?? 0;
    if (trail >= 0xa1 && ((lead >= 0xa1 && lead <= 0xa3) || (lead >= 0xb0 && lead <= 0xf7))) common++;
    else other++;
  }
  return common >= 4 * other;
}
