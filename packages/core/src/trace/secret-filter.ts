import { HIDDEN, hide, isSecretName, isSecretParameter, redact, secretsIn, SHORTEST_SECRET } from "../redact.js";

/** Bounds the work on each text, whatever a run is given. */
const MOST_LEARNED = 64;

const SECRET_HEADER = /auth|token|key|secret|cookie|session|signature/i;
/** `redact` reads the whole environment, so it gets only the texts that its patterns could match. */
const MAY_CARRY = /:\/\/[^\s/?#]+@|Bearer |Authorization|[?&][\w.-]{0,64}(?:key|sig|token|secret|pass|credential)/i;
const QUERY_PAIR = /[?&]([\w.-]{1,64})=([^\s&#"')<>\\]+)/g;
const URL_PASSWORD = /:\/\/[^\s/:@?#"]*:([^\s/?#"]+)@/g;
/** A URL ends where markup or JSON around it goes on. */
const CARRIER = /((?::\/\/|[?&])[^\s"'<>\\]+|(?:Bearer|Authorization["']?: ?["']?\w+) [\w.~+/=-]+)/i;
const JSON_PAIR = /"([\w.-]{1,64})"(\s{0,8}:\s{0,8})"((?:[^"\\]|\\.){1,4096})"/g;
const MAY_NAME_SECRET = /(?:passw(?:or)?d|secret|credential|key|token)[\w.-]{0,32}"\s{0,8}:/i;

/** Whether a field holds a secret, by its name and that of the object around it. */
export function isSecretField(name: string, parent: string): boolean {
  return isSecretName(name) || /cookie$/i.test(name) || (/headers$/i.test(parent) && SECRET_HEADER.test(name));
}

/** `hide` works out a list's spellings once, so runs share the list for as long as it is the same. */
let lastStanding: string[] = [];

/** Hides one run's secrets: those of the environment and the settings, and those that it was seen to pass along. */
export class SecretFilter {
  readonly #standing: string[];
  readonly #learned = new Set<string>();
  #all: string[];

  constructor(configured: readonly string[]) {
    const standing = [...secretsIn(process.env), ...configured];
    const isSame = standing.length === lastStanding.length && standing.every((each, at) => each === lastStanding[at]);
    this.#standing = isSame ? lastStanding : (lastStanding = standing);
    this.#all = this.#standing;
  }

  /** A provider may echo a key in its reply, where nothing names it as one. What a reply holds never crowds out what was sent. */
  learn(value: string, sent = true): void {
    if (!sent && this.#learned.size >= MOST_LEARNED / 2) return;
    const secret = value.replace(/^(?:Bearer|Basic|Token) +/i, "");
    if (secret.length < SHORTEST_SECRET || secret === HIDDEN || this.#learned.has(secret)) return;
    if (this.#learned.size === MOST_LEARNED) this.#learned.delete(this.#learned.values().next().value!);
    this.#learned.add(secret);
    this.#all = [...this.#standing, ...this.#learned];
  }

  learnFromUrls(text: string): void {
    if (!MAY_CARRY.test(text)) return;
    for (const [, password] of text.matchAll(URL_PASSWORD)) this.learn(password!);
    for (const [, name, value] of text.matchAll(QUERY_PAIR)) if (isSecretParameter(name!)) this.learn(value!);
  }

  /** A field's name. A learned secret may be a plain word, such as the value of `sort_key`, so it stays. */
  name(name: string): string {
    return name.length < SHORTEST_SECRET ? name : hide(name, this.#standing);
  }

  text(given: string): string {
    if (given.length < SHORTEST_SECRET) return given;
    let text = hide(given, this.#all);
    if (MAY_CARRY.test(text)) text = redactSpans(text);
    if (!MAY_NAME_SECRET.test(text)) return text;
    // Replies, and a model's arguments, are JSON inside a text.
    return text.replace(JSON_PAIR, (pair, name: string, colon: string, value: string) => {
      if (!isSecretName(name)) return pair;
      this.learn(value, false);
      return `"${name}"${colon}"${HIDDEN}"`;
    });
  }
}

/** Over a whole page, `redact` would take the text between a URL and the next @ for a password, and break its JSON. */
function redactSpans(text: string): string {
  const parts = text.split(CARRIER);
  const spans = redact(parts.filter((_, at) => at % 2 === 1).join("\n")).split("\n");
  return parts.map((part, at) => (at % 2 === 1 ? spans[(at - 1) / 2] : part)).join("");
}
