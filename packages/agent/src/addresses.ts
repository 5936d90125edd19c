import { splitUrls, withoutPunctuation } from "./urls.js";

const IN_TEXT = /(?<![a-z])[a-z]{2,10}:\/\/[^\s<>"`]+/gi;
const WITHOUT_SCHEME = /(?<![\w.@/-])(?:[a-z\d-]{1,63}\.){1,10}[a-z]{2,20}\b(?::\d+)?(?:\/[!-~]*)?/gi;
/** Fields whose skill may well add the scheme by itself. */
const ADDRESS_FIELD = /(url|uri|link|href|host(name)?|domain|endpoint|site|webhook)s?$/i;
/** In any other field, a host with a path is an address too, unless the field is for words or files. */
const HOST_AND_PATH = /^(?:[a-z\d-]{1,63}\.){1,10}[a-z]{2,20}(?::\d+)?[/?]\S+$/i;
const NO_ADDRESS_FIELD = /^q$|query|keyword|path|file|folder/i;

/** Each text in a JSON value, with the name of the field that holds it. */
export function* textsIn(value: unknown, field = ""): Generator<[text: string, field: string]> {
  if (typeof value === "string") yield [value, field];
  else if (Array.isArray(value)) for (const item of value) yield* textsIn(item, field);
  else if (typeof value === "object" && value !== null) {
    for (const [key, member] of Object.entries(value)) {
      yield [key, ""];
      yield* textsIn(member, key);
    }
  }
}

/** Every address that a skill could reach from this text, each as far as it might go: what trails a URL is sent with it. */
export function reachableFrom(text: string, field: string): URL[] {
  const bare = text.trim();
  const lacksScheme = ADDRESS_FIELD.test(field)
    ? /^\S*[.:]\w/.test(bare)
    : !NO_ADDRESS_FIELD.test(field) && HOST_AND_PATH.test(bare);
  const whole = addressOf(text) ?? (lacksScheme && addressOf(`https://${bare}`));
  const inner = text.match(IN_TEXT)?.slice(whole && /^\s*\w+:\/\//.test(text) ? 1 : 0) ?? [];
  return [whole || [], inner.flatMap((found) => addressOf(withoutPunctuation(found)) ?? [])].flat();
}

/** Every address that a reader could take the texts in this value to give. */
export function mentionedIn(value: unknown): URL[] {
  return [...textsIn(value)].flatMap(([text, field]) => {
    const inMarkup = text.match(/https?:\/\/[^\s<>"'`()[\]\\]+/gi) ?? [];
    const bare = (text.match(WITHOUT_SCHEME) ?? []).map((found) => `https://${withoutPunctuation(found)}`);
    const others = [...new Set([...splitUrls(text).urls, ...inMarkup, ...bare])].flatMap((url) => addressOf(url) ?? []);
    return [...reachableFrom(text, field), ...others];
  });
}

/** Equal for two spellings of one address. */
export function keyOf({ href, protocol }: URL): string {
  return href.slice(protocol.length);
}

function addressOf(text: string): URL | undefined {
  const url = /^[^:]{1,100}:/.test(text.trimStart()) ? URL.parse(text) : null;
  return url?.hostname ? url : undefined;
}
