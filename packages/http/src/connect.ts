import dns from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import { SkillError } from "@skills/core";
import type { Dispatcher } from "undici";
import openTunnel from "undici/lib/api/api-connect.js";
import Client from "undici/lib/dispatcher/client.js";
import EnvHttpProxyAgent from "undici/lib/dispatcher/env-http-proxy-agent.js";
import { type Guard, nameOf } from "./guard.js";

/**
 * A guarded dispatcher for one URL, which the caller must destroy. Nothing is pooled: a socket that one request
 * was allowed to open never serves another, and none is left to keep the process alive.
 */
export async function connect(url: URL, guard: Guard, signal: AbortSignal): Promise<Dispatcher> {
  guard.checkUrl(url);
  const proxy = proxyFor(url);
  if (proxy) await checkAheadOfProxy(url, guard);
  signal.throwIfAborted();

  // The signal is the only deadline, so undici's own are off.
  const socket = { signal, timeout: 0 };
  return new EnvHttpProxyAgent({
    httpProxy: proxy,
    httpsProxy: "",
    // Many proxies allow tunnels only to port 443, so plain HTTP is forwarded.
    proxyTunnel: false,
    proxyTls: socket,
    clientFactory: (origin, options) => Object.assign(new Client(origin, options), { connect: openTunnel }),
    connect: { ...socket, lookup: guardedLookup(url, guard) },
    headersTimeout: 0,
    bodyTimeout: 0,
  });
}

/** The proxy for the URL's scheme, or "". The dispatcher applies NO_PROXY. */
function proxyFor({ protocol }: URL): string {
  const names = [`${protocol.slice(0, -1)}_proxy`, "all_proxy"].flatMap((name) => [name, name.toUpperCase()]);
  const name = names.find((candidate) => process.env[candidate]);
  if (!name) return "";
  const proxy = process.env[name]!.replace(/^(?!\w+:\/\/)/, "http://").replace(/^socks5h:/, "socks5:");
  if (URL.canParse(proxy)) return proxy;
  throw new SkillError("invalid_options", `${name} is not a URL. Write it like http://proxy.example.org:3128.`);
}

/** The socket connects to the very addresses that were checked, so a second DNS answer cannot differ. */
function guardedLookup(url: URL, guard: Guard): LookupFunction {
  return (name, options, done) => {
    resolve(name, options)
      .then((found) => {
        guard.checkAddresses(
          url,
          found.map(({ address }) => address),
        );
        return found;
      })
      .then(
        (found) => (options.all ? done(null, found) : done(null, found[0]!.address, found[0]!.family)),
        (error) => done(error, []),
      );
  };
}

/** A proxy resolves names itself, so this machine's answer is the best evidence there is. */
async function checkAheadOfProxy(url: URL, guard: Guard): Promise<void> {
  if (isIP(nameOf(url))) return;
  guard.checkName(url);
  // Networks that require a proxy often have no outside DNS, so a failed lookup is no refusal.
  const found = await resolve(url.hostname).catch(() => []);
  guard.checkAddresses(
    url,
    found.map(({ address }) => address),
  );
}

function resolve(name: string, options: dns.LookupOptions = {}): Promise<dns.LookupAddress[]> {
  return dns.promises.lookup(name, { ...options, all: true });
}
