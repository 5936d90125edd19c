import { readFileSync, statSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { messageOf } from "../errors.js";
import { LIMITS } from "../limits.js";
import { problemsError } from "../problem.js";

/** A file's text, the same with or without a byte-order mark or CRLF. It throws a problem that names the file. */
export function readText(file: string, maxBytes: number = LIMITS.fileSize): string {
  try {
    if (statSync(file).size > maxBytes) throw new RangeError(`it is over the limit of ${maxBytes / 1e6} MB.`);
    const bytes = readFileSync(file);
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch (error) {
    const reasons: Record<string, string> = {
      ERR_ENCODING_INVALID_ENCODED_DATA: "it is not UTF-8. Save it as UTF-8.",
      ENOENT: "there is no such file.",
    };
    const reason = reasons[Object(error).code] ?? messageOf(error);
    throw problemsError([{ code: "invalid_file", file, message: `${file}: ${reason}` }]);
  }
}
