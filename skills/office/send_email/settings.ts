import { SkillError } from "@skills/core";
import { type Mailbox, parseDomain, parseMailbox } from "./address.js";

export interface Server {
  host: string;
  port: number;
  /** TLS from the first byte, as against STARTTLS. */
  secure: boolean;
  requireTls: boolean;
  ca?: string;
  login?: { user: string; pass: string };
}

export interface Settings {
  server: Server;
  from: Mailbox;
  /** Lowercase addresses and domains. Undefined allows everyone. */
  allow?: ReadonlySet<string>;
}

type Config = Readonly<Record<string, unknown>>;

const KEYS = ["url", "user", "password", "from", "allow", "ca", "require_tls"];
const URL_FORM = "must look like smtps://mail.example.org or smtp://mail.example.org:587, with no path or query";

/** No message here quotes the URL or the password, even a malformed one. */
export function readSettings(config: Config): Settings {
  // A mistyped `allow` would otherwise allow everyone.
  const unknown = Object.keys(config).find((key) => !KEYS.includes(key));
  if (unknown) throw invalid(`config.send_email.${unknown} is not a setting. Use ${KEYS.join(", ")}.`);

  const server = readServer(config);
  const from = parseMailbox(textOf(config, "from") ?? server.login?.user ?? "");
  if (!from) throw invalid(`${nameOf("from")} must be the sender's address, such as Ann <ann@example.org>.`);
  return { server, from, allow: readAllowList(config.allow === undefined ? variable("allow") : config.allow) };
}

function readServer(config: Config): Server {
  const given = textOf(config, "url");
  if (!given) throw invalid(`No mail server is set up. ${nameOf("url")} ${URL_FORM}.`);
  const url = URL.parse(given);
  if (!url?.hostname || !/^smtps?:$/.test(url.protocol) || url.pathname.length > 1 || url.search || url.hash) {
    throw invalid(`${nameOf("url")} ${URL_FORM}. Put a password that has signs such as / ? # in SMTP_PASSWORD.`);
  }
  const user = decoded(url.username) || textOf(config, "user");
  const pass = decoded(url.password) || textOf(config, "password");
  if (!user !== !pass) throw invalid(`${nameOf(user ? "password" : "user")} is missing: signing in needs both.`);
  const { require_tls: requireTls = false } = config;
  if (typeof requireTls !== "boolean") throw invalid("config.send_email.require_tls must be true or false.");

  const secure = url.protocol === "smtps:" || url.port === "465";
  return {
    host: url.hostname.replace(/^\[(.*)\]$/, "$1"),
    port: Number(url.port || (secure ? 465 : 587)),
    secure,
    requireTls,
    ca: textOf(config, "ca"),
    login: user && pass ? { user, pass } : undefined,
  };
}

function readAllowList(given: unknown): Set<string> | undefined {
  if (given === undefined) return undefined;
  const entries = typeof given === "string" ? given.split(/[\s,;]+/).filter(Boolean) : given;
  const fix = `${nameOf("allow")} must list addresses and domains, such as [ann@example.org, example.com]`;
  if (!Array.isArray(entries)) throw invalid(`${fix}.`);
  return new Set(
    entries.map((entry: unknown) => {
      const text = typeof entry === "string" ? entry.trim() : "";
      const allowed = parseDomain(text.replace(/^\*?@/, "")) ?? parseMailbox(text)?.address;
      if (!allowed) throw invalid(`${fix}, and ${JSON.stringify(entry)} is neither.`);
      return allowed.toLowerCase();
    }),
  );
}

function textOf(config: Config, key: string): string | undefined {
  const value = config[key] ?? variable(key);
  if (value === undefined || typeof value === "string") return value;
  throw invalid(`config.send_email.${key} must be text. Put it in quotes.`);
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw invalid(`${nameOf("url")} has a stray % in its user or password. Write %25, or use SMTP_PASSWORD.`);
  }
}

const variable = (key: string): string | undefined => process.env[`SMTP_${key.toUpperCase()}`] || undefined;
const nameOf = (key: string): string => `config.send_email.${key} (or SMTP_${key.toUpperCase()})`;
const invalid = (message: string): SkillError => new SkillError("invalid_settings", message);
