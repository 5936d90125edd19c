import { domainToASCII } from "node:url";
import type { Listing, Watcher, Workbench } from "@skills/core";
import { mentionedIn, reachableFrom, textsIn } from "./addresses.js";
import type { History } from "./history.js";
import { KnownUrls } from "./known-urls.js";

/**
 * A page can talk a model into putting private data in a URL. So once a run has read such data, a URL needs approval
 * unless the user or a result gave it, or its host is allowed.
 */
export class UrlGuard implements Watcher {
  readonly #run: Workbench["run"];
  readonly #domains: string[];
  readonly #known = new KnownUrls();

  constructor(run: Workbench["run"], allowDomains: readonly string[] = []) {
    this.#run = run;
    this.#domains = allowDomains
      .map((domain) => domainToASCII(domain.trim().replace(/^\*?\.|\.$/g, "")))
      .filter(Boolean);
  }

  /** Takes up where the conversation left off. */
  begin(request: string, history: History): void {
    this.#known.given(request);
    let results: string[] = [];
    let calls: string[] = [];
    for (const message of history) {
      if (message.role === "user") this.#known.given(message.content);
      if (message.role === "tool") results.push(message.content);
      if (message.role === "assistant") calls.push(...(message.toolCalls ?? []).map((call) => call.arguments));
      if (!message.carried) continue;
      const { trustedUrls } = message.carried;
      this.#known.given(trustedUrls ?? results);
      if (trustedUrls) {
        this.#run.readPrivate = true;
        this.#known.composed(calls.map((written) => written.replace(/\\[nrt]|"/g, " ")));
      }
      [results, calls] = [[], []];
    }
  }

  done({ listing, input, output, usedModel, readsOutside }: Parameters<Watcher["done"]>[0]): void {
    if (!this.#run.readPrivate) return this.#known.given(output);
    // The call got past `objection`, so its addresses were known, allowed or approved.
    if (mayConnect(listing)) this.#known.given(addressesIn(input).map(({ href }) => href));
    this.#known.composed(input);
    // A skill's own model can be talked into it too, and a skill with no other source can only rework its input.
    if (readsOutside && !usedModel) this.#known.found(output);
  }

  objection(listing: Listing, input: unknown): string | undefined {
    if (!this.#run.readPrivate || !mayConnect(listing)) return undefined;
    const composed = addressesIn(input).find((url) => !this.#isAllowed(url) && !this.#known.has(url));
    return composed && `The run has read private data, and the model composed an address at ${composed.host}.`;
  }

  /** The URLs in a value that may be trusted in a later run. */
  trustedIn(value: unknown): string[] {
    return [...new Set(mentionedIn(value).flatMap((url) => (this.#known.has(url) ? url.href : [])))];
  }

  #isAllowed({ hostname }: URL): boolean {
    return this.#domains.some((domain) => hostname === domain || hostname.endsWith(`.${domain}`));
  }
}

function mayConnect({ safety_tags, skill }: Listing): boolean {
  return !skill.safety_tags || safety_tags.includes("network");
}

function addressesIn(input: unknown): URL[] {
  return [...textsIn(input)].flatMap(([text, field]) => reachableFrom(text, field));
}
