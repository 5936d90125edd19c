const HIDDEN = "[hidden]";
const SECRET_NAME = /passw(or)?d|secret|credential|authorization|(api|access|private)[-_]?key|(^|[-_.])token$|_key$/i;
const SHORTEST_SECRET = 8;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name.replace(/([a-z])([A-Z])/g, "$1_$2"));
}

/** The texts in plain data whose keys are named like secrets. */
export function secretsIn(data: object, depth = 4): string[] {
  return Object.keys(data).flatMap((name) => {
    const secret = isSecretName(name);
    // Reading a value from the environment is slow, and none of them nests.
    const value: unknown = secret || data !== process.env ? Object(data)[name] : undefined;
    if (typeof value === "object" && value !== null && depth > 0) return secretsIn(value, depth - 1);
    return secret && typeof value === "string" && value.length >= SHORTEST_SECRET ? value : [];
  });
}

export function hide(text: string, secrets: readonly string[]): string {
  return secrets.reduce((result, secret) => result.replaceAll(secret, HIDDEN), text);
}

/** Hides the environment's secrets, authorization values, and the credentials and keys that URLs carry. */
export function redact(text: string): string {
  return hide(text, secretsIn(process.env))
    .replace(/(:\/\/(?:[^\s/:@?#]*:)?)[^\s/?#]+@/g, `$1${HIDDEN}@`)
    .replace(/(Bearer (?=\S{16})|Authorization["']?: ?["']?\w+ )[\w.~+/=-]+/gi, `$1${HIDDEN}`)
    .replace(/([?&])([\w.-]+)=[^\s&#"')]+/g, (pair, mark: string, name: string) =>
      isSecretName(name) || /^(key|sig)$|signature$/i.test(name) ? `${mark}${name}=${HIDDEN}` : pair,
    );
}
