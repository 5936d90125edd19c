import { type Duration, SkillError } from "@skills/core";
import { checkCounts, milliseconds } from "@skills/core/internal";

export interface S3Options {
  /** The bucket's own URL, such as `https://s3.eu-west-1.amazonaws.com/my-bucket`. Default: `AGENT_SKILLS_S3_URL`. */
  url?: string;
  /** Default: `us-east-1`. */
  region?: string;
  /** Default: `AGENT_SKILLS_S3_ACCESS_KEY_ID`. */
  accessKeyId?: string;
  /** Default: `AGENT_SKILLS_S3_SECRET_ACCESS_KEY`. */
  secretAccessKey?: string;
}

export interface ClusterOptions {
  /** A `redis://` or `rediss://` URL. Default: `AGENT_SKILLS_REDIS_URL`. */
  redis?: string;
  /** Where artifacts, traces and long values go. Without it, traces are not shared and the rest is kept in Redis. */
  s3?: S3Options;
  /** Keeps deployments apart that share a server or a bucket. Default: `agent-skills`. */
  namespace?: string;
  /** How long Redis or S3 may be away before a call fails. Workers wait for Redis without limit. Default: `10s`. */
  timeout?: Duration;
  /** How long a worker may be silent before another takes its work over. Default: `30s`. */
  lease?: Duration;
  /** How long a run waits for what is missing: any worker, one that can run it, or Redis. Default: `30s`. */
  patience?: Duration;
  /** How long the result of a run can be read, when nobody was waiting for it. Default: `24h`. */
  keepResults?: Duration;
  /** Default: `30d`. */
  keepTraces?: Duration;
  /** How many runs may be queued before more are refused as `busy`. Default: 100,000. */
  maxQueued?: number;
  /** Default: 64 MB. */
  cacheBytes?: number;
  /** Default: 2 GB on S3, or 256 MB in Redis. */
  artifactBytes?: number;
}

type Times = "timeout" | "lease" | "patience" | "keepResults" | "keepTraces";

/** The options, checked, with their defaults, and with times in milliseconds. */
export interface Settings extends Record<Times | "maxQueued" | "cacheBytes" | "artifactBytes", number> {
  redis: string;
  s3: Required<S3Options> | undefined;
  namespace: string;
}

/** No message quotes a URL, since a mistyped one hides its password from any pattern. */
export function settingsOf(options: ClusterOptions): Settings {
  const { redis = process.env.AGENT_SKILLS_REDIS_URL, namespace = "agent-skills" } = options;
  const url = urlOf(redis, /^rediss?:$/);
  if (!url || !/^\/?\d*$/.test(url.pathname) || url.search) {
    const form = "redis://HOST:6379/0, or rediss:// for TLS. Percent-encode any signs in its password";
    throw refusal(`The cluster's redis (or AGENT_SKILLS_REDIS_URL) must be a URL such as ${form}.`);
  }
  if (!/^[a-z0-9][a-z0-9_-]{0,63}$/i.test(namespace)) {
    throw refusal(`The cluster's namespace is "${namespace}", but must be up to 64 letters, digits, - and _.`);
  }
  const s3 = s3Of(options.s3);
  const { maxQueued = 100_000, cacheBytes = 64e6, artifactBytes = s3 ? 2e9 : 256e6 } = options;
  checkCounts({ maxQueued, cacheBytes, artifactBytes });
  return {
    redis: url.href,
    s3,
    namespace,
    maxQueued,
    cacheBytes,
    artifactBytes,
    timeout: timeOf("timeout", options.timeout ?? "10s", "1d"),
    lease: timeOf("lease", options.lease ?? "30s", "1d"),
    patience: timeOf("patience", options.patience ?? "30s", "1d"),
    keepResults: timeOf("keepResults", options.keepResults ?? "24h"),
    keepTraces: timeOf("keepTraces", options.keepTraces ?? "30d"),
  };
}

function s3Of(options: S3Options | undefined): Settings["s3"] {
  const { env } = process;
  const {
    url: given = env.AGENT_SKILLS_S3_URL,
    region = "us-east-1",
    accessKeyId = env.AGENT_SKILLS_S3_ACCESS_KEY_ID?.trim(),
    secretAccessKey = env.AGENT_SKILLS_S3_SECRET_ACCESS_KEY?.trim(),
  } = options ?? {};
  if (!options && !given) return undefined;
  const url = urlOf(given, /^https?:$/);
  if (!url || url.username || url.password || url.search) {
    const form = "https://s3.eu-west-1.amazonaws.com/my-bucket, with no keys in it";
    throw refusal(`The cluster's s3.url (or AGENT_SKILLS_S3_URL) must be the bucket's URL, such as ${form}.`);
  }
  if (accessKeyId && secretAccessKey) return { url: url.href, region, accessKeyId, secretAccessKey };
  throw refusal(
    "The cluster's S3 needs keys. Set AGENT_SKILLS_S3_ACCESS_KEY_ID and AGENT_SKILLS_S3_SECRET_ACCESS_KEY.",
  );
}

function urlOf(text: string | undefined, protocol: RegExp): URL | undefined {
  try {
    const url = new URL(text!);
    decodeURIComponent(url.username + url.password);
    return protocol.test(url.protocol) && url.hostname && !url.hash ? url : undefined;
  } catch {
    return undefined;
  }
}

export function timeOf(name: string, duration: Duration, longest: Duration = "3650d"): number {
  const ms = Math.ceil(milliseconds(duration));
  if (ms >= 100 && ms <= milliseconds(longest)) return ms;
  throw refusal(`The cluster's ${name} is ${duration}, but must be a time from 100ms to ${longest}, such as 30s.`);
}

function refusal(message: string): SkillError {
  return new SkillError("invalid_options", message, { acted: false });
}
