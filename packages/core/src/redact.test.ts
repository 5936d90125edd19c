import { inspect } from "node:util";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { failure, skill } from "../test-support/index.js";
import { hide, redact } from "./redact.js";
import { createRuntime } from "./runtime.js";

const SPELLINGS: ((key: string) => string)[] = [
  (key) => key,
  encodeURIComponent,
  (key) => new URLSearchParams({ key }).toString(),
  (key) => JSON.stringify(key),
  (key) => JSON.stringify(JSON.stringify(key).replaceAll("/", "\\/")),
  (key) => `${key.slice(0, 12)}…`,
  (key) => encodeURIComponent(key).slice(0, 22),
];

it("hides a key in each spelling, whole or cut, and leaves the text around it", () => {
  const keys = fc.stringMatching(/^[A-Za-z0-9+/=&" \\é]{20,40}$/).map((rest) => `K3y${rest}`);
  fc.assert(
    fc.property(keys, fc.constantFrom(...SPELLINGS), (key, spell) => {
      const hidden = hide(`before ${spell(key)}\nafter`, [key]);
      expect(hidden).toMatch(/^before .*\[hidden\].*\nafter$/);
      expect(hidden).not.toContain("K3y");
    }),
    { seed: 1, numRuns: 500 },
  );
});

it("hides the whole of a secret that starts with another", () => {
  expect(hide("abcd1234-efgh", ["abcd1234", "abcd1234-efgh"])).toBe("[hidden]");
});

it("finds secrets inside the environment's URLs, and spares words and paths", () => {
  vi.stubEnv("DATABASE_URL", "postgres://app:s3cret%2Fpass@db/app");
  vi.stubEnv("TEST_DSN", "postgres://app:postgres@db/app");
  vi.stubEnv("SLACK_WEBHOOK", "https://hooks.example/services/Zq81hTq0aLw93kfPzz71");
  vi.stubEnv("DB_PASS", "tr0ub4dor-3");
  vi.stubEnv("APP_CREDENTIALS", "/home/ann/projects/tea/key.json");
  expect(redact("s3cret/pass Zq81hTq0aLw93kfPzz71 tr0ub4dor-3 postgres /home/ann/projects/tea/a.md")).toBe(
    "[hidden] [hidden] [hidden] postgres /home/ann/projects/tea/a.md",
  );
});

it.each(["from-the-environment", "from-the-settings"])("keeps a key %s out of the stack and the cause", async (key) => {
  vi.stubEnv("SERVICE_TOKEN", "from-the-environment");
  const thrown = Object.assign(new Error(`Bad key ${key}`), { code: "EAUTH" });
  const skills = [skill("a", { execute: () => Promise.reject(thrown) })];
  const error = await failure(createRuntime({ skills, config: { a: { api_key: "from-the-settings" } } }).run("a"));
  expect(inspect(error)).not.toContain(key);
  expect(error.cause).toMatchObject({ code: "EAUTH", stack: expect.stringContaining("redact.test.ts") });
});

it("keeps a cause that holds no secret", async () => {
  const thrown = new Error("Locked.");
  expect((await failure(skill("a", { execute: () => Promise.reject(thrown) }).run({}))).cause).toBe(thrown);
});
