import { SkillError } from "@skills/core";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

const LONGEST_LINE = 32_000_000;

/** The lines of a stream of bytes, a batch at a time. A byte-order mark overrules `encoding`. */
export async function* linesOf(
  bytes: AsyncIterable<Uint8Array>,
  name: string,
  encoding = "utf-8",
): AsyncGenerator<string[]> {
  const refusal = (text: string): SkillError => new SkillError("invalid_file", `${name}: ${text}`);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  function decode(chunk: Uint8Array): string {
    try {
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? encoding, { fatal: true });
      const text = decoder.decode(chunk, { stream: true });
      if (!text.includes("\0")) return text;
    } catch {
      if (!decoder) throw refusal(`there is no encoding ${encoding}. Name one such as gbk or utf-16le.`);
    }
    throw refusal(
      `it is not text in ${decoder.encoding}. Save it as UTF-8, or name its encoding, as in --encoding gbk.`,
    );
  }

  let rest = "";
  let afterReturn = false;
  for await (const chunk of bytes) {
    const text = decode(chunk);
    const lines = text.slice(afterReturn && text.startsWith("\n") ? 1 : 0).split(/\r\n?|\n/);
    afterReturn = text.endsWith("\r");
    lines[0] = rest + lines[0];
    if (lines[0].length > LONGEST_LINE) throw refusal("a line is over 32 MB. Write one record a line.");
    rest = lines.pop()!;
    yield lines;
  }
  // A log that is being written may end inside a character, which spoils only its last line.
  yield [rest];
}
