import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { type ClusterOptions, settingsOf } from "./options.js";
import { checkServer } from "./redis/faults.js";

const redis = "redis://127.0.0.1:1";

test("takes its addresses and keys from the environment, unless they are given", () => {
  vi.stubEnv("AGENT_SKILLS_REDIS_URL", " rediss://:p%40ss@cache.example:6380/2\r\n");
  vi.stubEnv("AGENT_SKILLS_S3_URL", "https://s3.example/bucket");
  vi.stubEnv("AGENT_SKILLS_S3_ACCESS_KEY_ID", "id");
  vi.stubEnv("AGENT_SKILLS_S3_SECRET_ACCESS_KEY", "secret\r");
  const s3 = { url: "https://s3.example/bucket", accessKeyId: "id", secretAccessKey: "secret" };
  expect(settingsOf({})).toMatchObject({ redis: "rediss://:p%40ss@cache.example:6380/2", s3, lease: 30_000 });
  expect(settingsOf({ redis, s3: { region: "auto" } })).toMatchObject({ redis, s3: { ...s3, region: "auto" } });
});

test.each<[ClusterOptions, string]>([
  [{}, "AGENT_SKILLS_REDIS_URL"],
  [{ redis: "localhost:6379" }, "must be a URL"],
  [{ redis, namespace: "a:b" }, "namespace"],
  [{ redis, lease: 30 }, "lease is 30, but must be a time from 100ms"],
  [{ redis, keepResults: "soon" as never }, "keepResults is soon"],
  [{ redis, cacheBytes: 0 }, "cacheBytes"],
  [{ redis, s3: { url: "s3://bucket" } }, "the bucket's URL"],
  [{ redis, s3: { url: "https://s3.example/bucket" } }, "needs keys"],
])("refuses %j", (options, reason) => {
  expect(() => settingsOf(options)).toThrow(reason);
});

test("a password with any signs in it is either read whole or refused, and never shown", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."@:/#?% a1[\\") }), (signs) => {
      const password = `hunter${signs}2`;
      let host: string;
      try {
        host = new URL(settingsOf({ redis: `redis://:${password}@cache.example:6379` }).redis).host;
      } catch (error) {
        host = inspect(error).includes("hunter") ? "shown" : "refused";
      }
      expect(["refused", "cache.example:6379"]).toContain(host);
    }),
  );
});

test("refuses a server that is too old or in cluster mode", () => {
  expect(() => checkServer("redis_version:6.2.14\r\n")).toThrow("Redis 7 or newer");
  expect(() => checkServer("redis_version:7.2.4\r\ncluster_enabled:1\r\n")).toThrow("cluster mode");
  expect(checkServer("redis_version:10.0.0\r\naof_enabled:1\r\nmaxmemory_policy:noeviction\r\n")).toBeUndefined();
});
