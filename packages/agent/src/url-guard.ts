import { domainToASCII } from "node:url";
import type { Listing, Watcher, Workbench } from "@skills/core";
import { keyOf, mentionedIn, reachableFrom, textsIn } from "./addresses.js";

type Done = Parameters<Watcher["done"]>[0];

/**
 * A page can talk a model into putting private data in a URL. So once a run has read such data, a URL needs approval
 * unless the user or a result gave it, or its host is allowed.
 */
export class UrlGuard implements Watcher {
  readonly #run: Workbench["run"];
  readonly #domains: string[];
  readonly #trusted = new Set<string>();
  /** Searched for URLs only when one is in question, which most runs never come to. */
  #unread: (Done & { afterPrivate: boolean })[] = [];

  constructor(run: Workbench["run"], allowDomains: readonly string[] = []) {
    this.#run = run;
    this.#domains = allowDomains
      .map((domain) => domainToASCII(domain.trim().replace(/^\*?\.|\.$/g, "")))
      .filter(Boolean);
  }

  /** Trusts the URLs in what no model wrote. */
  trust(given: unknown): void {
    this.#unread.push({ input: undefined, output: given, usedModel: false, afterPrivate: false });
  }

  done(call: Done): void {
    this.#unread.push({ ...call, afterPrivate: this.#run.readPrivate });
  }

  objection({ safety_tags, skill }: Listing, input: unknown): string | undefined {
    if (!this.#run.readPrivate || (skill.safety_tags && !safety_tags.includes("network"))) return undefined;
    const urls = [...textsIn(input)].flatMap(([text, field]) => reachableFrom(text, field));
    const composed = urls.find((url) => !this.#isAllowed(url) && !this.#isTrusted(url));
    return composed && `The run has read private data, and the model composed an address at ${composed.host}.`;
  }

  /** The URLs in a value that may be trusted in a later run. */
  trustedIn(value: unknown): string[] {
    const urls = [...textsIn(value)].flatMap(([text, field]) => mentionedIn(text, field));
    return [...new Set(urls.filter((url) => this.#isTrusted(url)).map(({ href }) => href))];
  }

  #isAllowed({ hostname }: URL): boolean {
    return this.#domains.some((domain) => hostname === domain || hostname.endsWith(`.${domain}`));
  }

  #isTrusted(url: URL): boolean {
    for (const { input, output, usedModel, afterPrivate } of this.#unread.splice(0)) {
      // A skill's own model can be talked into it too, and a skill may just hand back what the model gave it.
      if (afterPrivate && usedModel) continue;
      const written = afterPrivate ? this.#withoutTrusted(input) : "";
      for (const [text, field] of textsIn(output)) {
        for (const found of mentionedIn(text, field)) {
          if (!written.includes(found.hostname.split(".").slice(-2).join("."))) this.#trusted.add(keyOf(found));
        }
      }
    }
    return this.#trusted.has(keyOf(url));
  }

  #withoutTrusted(input: unknown): string {
    const isTrusted = (text: string): boolean => URL.canParse(text) && this.#trusted.has(keyOf(new URL(text)));
    const texts = [...textsIn(input)].map(([text]) => text).filter((text) => !isTrusted(text));
    return texts.join(" ").toLowerCase();
  }
}
