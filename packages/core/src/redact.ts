export const HIDDEN = "[hidden]";
const SECRET_NAME = /passw(or)?d|secret|credential|authorization|(api|access|private)[-_]?key|(^|[-_.])token$|_key$/i;
/** These endings are plain words in users' data, but not in a variable's name. */
const SECRET_VARIABLE = /_(PASS|PWD|PAT)$/;
const ADDRESS_NAME = /ur[il]$|dsn$|proxy$|endpoint$|webhook/i;
export const SHORTEST_SECRET = 8;
/** How much of a secret's start counts as the secret: before an ellipsis, and anywhere. */
const CUT = { marked: 10, bare: 20 };
/** The start of a path or a URL is shared with much that is no secret. */
const LOCATION = /^[./~]|^\w:\\|:\/\//;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name.replace(/([a-z])([A-Z])/g, "$1_$2"));
}

export function isSecretParameter(name: string): boolean {
  return isSecretName(name) || /^(key|sig)$|signature$/i.test(name);
}

/** The environment is searched for every run that has a listener, and most of its names need no second look. */
const plainVariables = new Set<string>();

/** The texts in plain data whose keys are named like secrets, and the secrets inside its URLs. */
export function secretsIn(data: object, depth = 4): string[] {
  const isEnv = data === process.env;
  return Object.keys(data).flatMap((name) => {
    if (isEnv && plainVariables.has(name)) return [];
    const secret = isSecretName(name) || (isEnv && SECRET_VARIABLE.test(name));
    const address = ADDRESS_NAME.test(name);
    if (isEnv && !secret && !address) plainVariables.add(name);
    const value: unknown = Object(data)[name];
    if (typeof value === "object" && value !== null && depth > 0) return secretsIn(value, depth - 1);
    if (typeof value !== "string") return [];
    const found = secret ? [value] : address ? secretsInUrl(value, /webhook/i.test(name)) : [];
    return found.filter(({ length }) => length >= SHORTEST_SECRET);
  });
}

function secretsInUrl(text: string, isWebhook: boolean): string[] {
  const url = URL.parse(text);
  if (!url) return [];
  const { unescape } = process.getBuiltinModule("node:querystring");
  const values = [...url.searchParams].filter(([name]) => isSecretParameter(name)).map(([, value]) => value);
  // A password such as "postgres" is also a word, and hiding that would spoil results.
  const found = [unescape(url.password), ...values].filter((value) => !/^[a-z]{1,11}$/.test(value));
  return isWebhook ? [...found, ...url.pathname.split("/").filter(({ length }) => length >= CUT.bare)] : found;
}

/** As it is, and as a URL, a form, JSON, JSON inside JSON and HTML spell it. */
function spellingsOf(secret: string): string[] {
  if (/^[\w.-]+$/.test(secret)) return [secret];
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  const inUrl = encodeURIComponent(Buffer.from(secret).toString());
  const escaped = [inJson(secret), inJson(secret).replaceAll("/", "\\/")];
  return [
    secret,
    inUrl,
    inUrl.replaceAll("%2F", "/"),
    inUrl.replace(/%../g, (code) => code.toLowerCase()),
    new URLSearchParams({ s: secret }).toString().slice(2),
    ...escaped,
    ...escaped.map(inJson),
    secret.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
  ];
}

const spelled = new WeakMap<readonly string[], string[]>();

/** Hides each secret in any usual spelling, whole or cut short. The list must not change afterwards. */
export function hide(text: string, secrets: readonly string[]): string {
  let forms = spelled.get(secrets);
  if (!forms) {
    // The longest go first, since one secret may hold another.
    forms = [...new Set(secrets.filter(Boolean).flatMap(spellingsOf))].sort((a, b) => b.length - a.length);
    spelled.set(secrets, forms);
  }
  const withoutWholes = forms.reduce((result, form) => result.replaceAll(form, HIDDEN), text);
  return forms.reduce(hideCut, withoutWholes);
}

function hideCut(text: string, secret: string): string {
  const start = secret.slice(0, CUT.marked);
  let at = secret.length > CUT.marked ? text.indexOf(start) : -1;
  if (at < 0 || LOCATION.test(secret)) return text;
  let result = "";
  let copied = 0;
  while (at >= 0) {
    let end = at + start.length;
    while (end < text.length && text[end] === secret[end - at]) end++;
    const cut = end - at >= CUT.bare || /^(…|\.\.|\*\*)/.test(text.slice(end, end + 2));
    if (cut) [result, copied] = [result + text.slice(copied, at) + HIDDEN, end];
    at = text.indexOf(start, cut ? end : at + 1);
  }
  return result + text.slice(copied);
}

/** Hides these secrets, the environment's, authorization values, and the credentials and keys that URLs carry. */
export function redact(text: string, secrets: readonly string[] = []): string {
  return hide(text, [...secrets, ...secretsIn(process.env)])
    .replace(/(:\/\/(?:[^\s/:@?#]*:)?)[^\s/?#]+@/g, `$1${HIDDEN}@`)
    .replace(/(Bearer (?=\S{16})|Authorization["']?: ?["']?\w+ )[\w.~+/=-]+/gi, `$1${HIDDEN}`)
    .replace(/([?&])([\w.-]+)=[^\s&#"')]+/g, (pair, mark: string, name: string) =>
      isSecretParameter(name) ? `${mark}${name}=${HIDDEN}` : pair,
    );
}
