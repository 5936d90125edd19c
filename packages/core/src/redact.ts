const HIDDEN = "[hidden]";
const SECRET_NAME = /passw(or)?d|secret|credential|authorization|(api|access|private)[-_]?key|(^|[-_.])token$|_key$/i;
const SHORTEST_SECRET = 8;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name.replace(/([a-z])([A-Z])/g, "$1_$2"));
}

/** Hides the environment's secrets, bearer tokens, and the passwords and keys that URLs carry. */
export function redact(text: string): string {
  let result = text;
  for (const name of Object.keys(process.env)) {
    const value = isSecretName(name) ? process.env[name]! : "";
    if (value.length >= SHORTEST_SECRET) result = result.replaceAll(value, HIDDEN);
  }
  return result
    .replace(/(:\/\/[^\s/:@]*:)[^\s/]+@/g, `$1${HIDDEN}@`)
    .replace(/(Bearer )[\w.~+/=-]{16,}/g, `$1${HIDDEN}`)
    .replace(/([?&])([\w.-]+)=[^\s&#"')]+/g, (pair, mark: string, name: string) =>
      isSecretName(name) || /^(key|sig)$|signature$/i.test(name) ? `${mark}${name}=${HIDDEN}` : pair,
    );
}
