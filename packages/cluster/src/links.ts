import type { Settings } from "./options.js";
import { Connection } from "./redis/connection.js";
import { type Bucket, openBucket } from "./stores/bucket.js";

/** What every part of one cluster shares. */
export interface Links {
  settings: Settings;
  redis: Connection;
  bucket: Bucket | undefined;
  /** The name of a key or a channel in Redis. */
  key(...parts: string[]): string;
}

export function openLinks(settings: Settings): Links {
  return {
    settings,
    redis: new Connection(settings),
    bucket: settings.s3 && openBucket(settings.s3, settings),
    key: (...parts) => [settings.namespace, ...parts].join(":"),
  };
}
