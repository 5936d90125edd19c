import { isRecord } from "@skills/core";

export type Reading = { value: Record<string, unknown>; slips: string[] } | { fault: string };

export const CUT_OFF = "The call was cut off before its end. Make it again, shorter.";

const FENCED = /^```[a-z0-9]*\s*([^]*?)\s*```$/i;
/** A string in either kind of quotes, a number, a bare word, or a comma that nothing follows. */
const TOKEN =
  /"[^"\\]*(?:\\[^][^"\\]*)*"?|'[^'\\]*(?:\\[^][^'\\]*)*'?|-?\d[\d.eE+-]*|[A-Za-z_$][\w$]*(\s*:)?|,\s*(?=[}\]])/g;
/** In valid JSON: a key, a string, a number or a bracket. */
const STRUCTURE = /("[^"\\]*(?:\\.[^"\\]*)*")\s*:|"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*|[{}[\]]/g;
const DEEPEST = 100;
const PYTHON_WORDS = new Map(Object.entries({ True: "true", False: "false", None: "null" }));

/** A call's arguments. It mends only what has one reading: it never closes what was cut off, or quotes a bare value. */
export function readArguments(written: string, mayUnwrap = true): Reading {
  const slips: string[] = [];
  let text = written.trim();
  const fenced = FENCED.exec(text)?.[1];
  if (fenced !== undefined) slips.push("removed a code fence");
  text = fenced ?? text;
  if (text === "" || text === "null") return { value: {}, slips };

  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    try {
      value = JSON.parse((text = text.replace(TOKEN, strictToken)));
      slips.push("mended the JSON's punctuation");
    } catch (error) {
      const { message } = error as SyntaxError;
      const endsEarly = /end of JSON/.test(message) || Number(/position (\d+)/.exec(message)?.[1]) >= text.length;
      return { fault: endsEarly ? CUT_OFF : `The arguments are not valid JSON: ${message}.` };
    }
  }
  if (typeof value === "string" && mayUnwrap) {
    const inner = readArguments(value, false);
    return "fault" in inner
      ? inner
      : { ...inner, slips: [...slips, "decoded JSON that was encoded twice", ...inner.slips] };
  }
  if (!isRecord(value)) return { fault: "The arguments must be one JSON object." };
  const fault = doubtAbout(text);
  return fault ? { fault } : { value, slips };
}

/** What parsing would settle by chance, or what nothing later could walk through, in valid JSON. */
function doubtAbout(json: string): string | undefined {
  const open: Set<string>[] = [];
  for (const [token, key] of json.matchAll(STRUCTURE)) {
    if (token === "{" || token === "[") open.push(new Set());
    else if (token === "}" || token === "]") open.pop();
    else if (key && open.at(-1)!.has(key)) return `The field ${key} is given twice. Give it once.`;
    else if (key) open.at(-1)!.add(key);
    else if (/^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token))) {
      return `The number ${token} is too long to keep exactly. Write it in quotes.`;
    }
    if (open.length > DEEPEST) return `The arguments are nested more than ${DEEPEST} deep.`;
  }
  return undefined;
}

function strictToken(token: string, colon: string | undefined): string {
  if (token.startsWith(",")) return "";
  if (colon) return `"${token.slice(0, -colon.length)}":`;
  if (!/^["']/.test(token)) return PYTHON_WORDS.get(token) ?? token;
  const quote = token[0];
  return token.replace(/\\[^]|["'\n\r\t]/g, (part, at: number) => {
    if (part === quote && (at === 0 || at === token.length - 1)) return '"';
    if (part === "\\'") return "'";
    return part.length > 1 ? part : JSON.stringify(part).slice(1, -1);
  });
}
