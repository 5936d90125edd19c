import { isIP, isIPv6 } from "node:net";
import { SkillError } from "@skills/core";
import { isInRange, isLocalName, isPublicAddress, isRange } from "./address.js";
import type { HttpOptions } from "./types.js";

/** Decides where a request may go. It makes no lookup itself, and each check throws `permission_denied`. */
export class Guard {
  readonly #hosts: Host[];
  readonly #ranges: string[];
  readonly #domainLists: [setBy: string, domains: string[]][];

  constructor(client: HttpOptions = {}, request: HttpOptions = {}) {
    const fromEnvironment = process.env.AGENT_SKILLS_ALLOW_HOSTS?.match(/[^\s,]+/g) ?? [];
    const entries = [...fromEnvironment, ...(client.allowHosts ?? []), ...(request.allowHosts ?? [])];
    this.#ranges = entries.filter(isRange);
    this.#hosts = entries.filter((entry) => !isRange(entry)).map(parseHost);
    this.#domainLists = Object.entries({ client, request }).flatMap(([setBy, { allowDomains }]) =>
      allowDomains ? [[setBy, allowDomains.map(parseDomain)]] : [],
    );
  }

  /** Everything that can be told from the URL. Sockets make no lookup for an IP address, so that is checked here. */
  checkUrl(url: URL): void {
    const name = nameOf(url);
    for (const [setBy, domains] of this.#domainLists) {
      if (domains.some((domain) => name === domain || name.endsWith(`.${domain}`))) continue;
      const allowed = domains.join(", ") || "none";
      const message = `${name} is not among the allowed domains (${allowed}). Add it to allowDomains to reach it.`;
      throw new SkillError("permission_denied", message, { details: { host: name, setBy } });
    }
    if (isIP(name)) this.checkAddresses(url, [name]);
  }

  /** One private address is enough to refuse a name, because the socket may try any of them. */
  checkAddresses(url: URL, addresses: readonly string[]): void {
    if (this.#isListed(url)) return;
    const isAllowed = (address: string) =>
      isPublicAddress(address) || this.#ranges.some((range) => isInRange(address, range));
    if (!addresses.every(isAllowed)) throw privateHost(url);
  }

  /** For a name that only a proxy can resolve. */
  checkName(url: URL): void {
    if (!this.#isListed(url) && isLocalName(nameOf(url))) throw privateHost(url);
  }

  #isListed(url: URL): boolean {
    return this.#hosts.some(({ name, port }) => name === nameOf(url) && (port ?? portOf(url)) === portOf(url));
  }
}

interface Host {
  name: string;
  port?: number;
}

/** The host without IPv6 brackets or a final dot. The URL parser has already normalised case, IDN and IPv4 forms. */
export function nameOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$|\.$/g, "");
}

function portOf(url: URL): number {
  return Number(url.port || (url.protocol === "https:" ? 443 : 80));
}

function parseHost(entry: string): Host {
  const host = isIPv6(entry) ? `[${entry}]` : entry;
  if (/[/@?#*]/.test(host) || !URL.canParse(`http://${host}`)) {
    const expected = "Write it like example.org, localhost:8080 or [::1]:8080.";
    throw new SkillError("invalid_options", `"${entry}" in an allow-list of http is not a host. ${expected}`);
  }
  const port = /:(\d+)$/.exec(host)?.[1];
  return { name: nameOf(new URL(`http://${host}`)), port: port === undefined ? undefined : Number(port) };
}

function parseDomain(entry: string): string {
  return parseHost(entry.replace(/^\*?\./, "")).name;
}

function privateHost({ host }: URL): SkillError {
  const fix = `If you trust it, add ${host} to AGENT_SKILLS_ALLOW_HOSTS or the allowHosts option.`;
  return new SkillError("permission_denied", `${host} is a loopback, private or otherwise non-public address. ${fix}`);
}
