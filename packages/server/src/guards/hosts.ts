import { isIP, isIPv6 } from "node:net";
import { SkillError } from "@skills/core";
import { clip } from "@skills/core/internal";
import { checkTexts, optionError } from "./options.js";

/** A name or an address as a URL writes it: in lower case, in Punycode, and IPv6 in brackets. Undefined if it is neither. */
export function hostnameOf(host: string): string | undefined {
  if (/[\s/\\?#@]/.test(host)) return undefined;
  return URL.parse(`http://${isIPv6(host) ? `[${host}]` : host}`)?.hostname.replace(/\.$/, "");
}

/** Takes a result of `hostnameOf`. */
export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\]|\[::ffff:7f\w\w:\w+\])$/.test(hostname);
}

export function readHosts(allowedHosts: unknown): string[] {
  checkTexts("allowedHosts", allowedHosts);
  return allowedHosts.map((entry) => {
    const name = hostnameOf(entry);
    if (name && (name === "*" || !name.replace(/^\*\./, "").includes("*"))) return name;
    throw optionError(`The allowed host "${entry}" must be a name alone, such as api.example.com or *.example.com.`);
  });
}

/**
 * A page can point its own name at this machine (DNS rebinding), and only the Host header shows it.
 * An address cannot be pointed elsewhere, so a server with credentials takes any, as health checks need.
 */
export function createHostCheck(names: readonly string[], anyAddress: boolean): (host: string) => void {
  const isAllowed = (name: string): boolean =>
    isLoopback(name) ||
    (anyAddress && (name.startsWith("[") || isIP(name) !== 0)) ||
    names.some((entry) => (entry.startsWith("*") ? name.endsWith(entry.slice(1)) : entry === name));
  let lastAllowed: string | undefined;
  return (host) => {
    if (host === lastAllowed) return;
    const name = hostnameOf(host);
    if (!name || !isAllowed(name)) {
      const fix = "If that is its name, add it to allowedHosts (allowed_hosts in the settings).";
      throw new SkillError("forbidden_host", `This server does not answer to "${clip(host, 100)}". ${fix}`);
    }
    lastAllowed = host;
  };
}
