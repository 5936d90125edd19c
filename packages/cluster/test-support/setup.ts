// One Valkey and one SeaweedFS for all the tests that break neither. Each test has a namespace of its own.
import type { TestProject } from "vitest/node";
import type { S3Options } from "../src/options.js";
import { startSeaweed, startValkey } from "./servers.js";

declare module "vitest" {
  interface ProvidedContext {
    servers: { redis: string; s3: Required<S3Options> };
  }
}

export default async function setup(project: TestProject): Promise<() => Promise<unknown>> {
  const [valkey, seaweed] = await Promise.all([startValkey({ appendfsync: "everysec" }), startSeaweed()]);
  project.provide("servers", { redis: valkey.url, s3: seaweed.s3 });
  return () => Promise.all([valkey.remove(), seaweed.remove()]);
}
