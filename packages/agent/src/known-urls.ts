import { keyOf, mentionedIn, reachableFrom, textsIn } from "./addresses.js";

/** Which URLs came from outside the model. It reads what it is given only when asked, which most runs never come to. */
export class KnownUrls {
  readonly #given = new Set<string>();
  /** The hosts of those, and their parent domains. Naming one of them, and no more, tells nobody anything. */
  readonly #hosts = new Set<string>();
  /** A result may only be handing back what the model wrote, so a URL at one of these hosts proves nothing. */
  readonly #composedAt = new Set<string>();
  /** Hosts that it only named, as in a search for `tea example.org`. */
  readonly #named = new Set<string>();
  #unread: (() => void)[] = [];

  /** Text that no model wrote. */
  given(value: unknown): void {
    this.#unread.push(() => {
      for (const url of mentionedIn(value)) this.#add(url);
    });
  }

  /** Text that a model wrote after it saw private data. */
  composed(value: unknown): void {
    this.#unread.push(() => {
      for (const [text, field] of textsIn(value)) {
        for (const url of reachableFrom(text, field)) if (!this.#has(url)) this.#composedAt.add(url.hostname);
      }
      for (const url of mentionedIn(value)) {
        if (!this.#has(url)) (isBareHost(url) ? this.#named : this.#composedAt).add(url.hostname);
      }
    });
  }

  /** A result, which may hold some of what was composed before it. */
  found(value: unknown): void {
    this.#unread.push(() => {
      for (const url of mentionedIn(value)) {
        const echoes = this.#composedAt.has(url.hostname) || (isBareHost(url) && this.#named.has(url.hostname));
        if (!echoes) this.#add(url);
      }
    });
  }

  has(url: URL): boolean {
    for (const read of this.#unread.splice(0)) read();
    return this.#has(url);
  }

  #has(url: URL): boolean {
    return this.#given.has(keyOf(url)) || (isBareHost(url) && this.#hosts.has(url.hostname));
  }

  #add(url: URL): void {
    const key = keyOf(url);
    this.#given.add(key);
    // Models often leave out a fragment or a last slash.
    const short = url.hash ? key.slice(0, -url.hash.length) : key;
    this.#given.add(short).add(short.endsWith("/") ? short.slice(0, -1) : short);
    for (
      let host = url.hostname;
      host.includes(".") && !this.#hosts.has(host);
      host = host.slice(host.indexOf(".") + 1)
    ) {
      this.#hosts.add(host);
    }
  }
}

function isBareHost(url: URL): boolean {
  return keyOf(url) === `//${url.hostname}/`;
}
