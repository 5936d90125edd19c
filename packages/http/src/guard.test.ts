import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Guard } from "./guard.js";
import type { HttpOptions } from "./types.js";

// A guard only judges text: nothing here opens a socket or looks up a name.
function verdict(url: string, sources: HttpOptions[] = [], addresses: string[] = []): string {
  try {
    const guard = new Guard(...sources);
    guard.checkUrl(new URL(url));
    guard.checkAddresses(new URL(url), addresses);
    return "allowed";
  } catch (error: any) {
    return error.code;
  }
}

test.each([
  ["https://example.org/", "allowed"],
  ["https://News.EXAMPLE.org.:8443/", "allowed"],
  ["https://例子.test/", "allowed"],
  ["https://example.org.evil.test/", "permission_denied"],
  ["https://example.org@evil.test/", "permission_denied"],
  ["https://notexample.org/", "permission_denied"],
  ["https://evil.test/example.org", "permission_denied"],
])("with a domain allow-list, %s is %s", (url, expected) => {
  expect(verdict(url, [{ allowDomains: ["Example.org", "*.例子.test"] }])).toBe(expected);
});

test("an empty domain list allows nothing, and every list must agree", () => {
  expect(verdict("https://example.org", [{ allowDomains: [] }])).toBe("permission_denied");
  const lists = [{ allowDomains: ["a.test"] }, { allowDomains: ["b.test"] }];
  expect(verdict("https://b.test", lists)).toBe("permission_denied");
});

test("loopback is refused however its address is written", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0x7f000000, max: 0x7fffffff }), (number) => {
      const spellings = [`${number}`, `0x${number.toString(16)}`, `0${number.toString(8)}`];
      for (const host of spellings) expect(verdict(`http://${host}/`)).toBe("permission_denied");
    }),
  );
});

test.each([
  ["127.0.0.1", "http://127.0.0.1:81/", "allowed"],
  ["127.0.0.1:80", "http://127.0.0.1/", "allowed"],
  ["127.0.0.1:80", "https://127.0.0.1/", "permission_denied"],
  ["other.test, ::1", "http://[::1]:81/", "allowed"],
  ["[::1]:81", "http://[::1]:82/", "permission_denied"],
  ["127.0.0.0/30", "http://127.0.0.3/", "allowed"],
  ["127.0.0.0/30", "http://127.0.0.4/", "permission_denied"],
  ["http://127.0.0.1/", "http://127.0.0.1/", "invalid_options"],
])("with AGENT_SKILLS_ALLOW_HOSTS=%s, %s is %s", (hosts, url, expected) => {
  vi.stubEnv("AGENT_SKILLS_ALLOW_HOSTS", hosts);
  expect(verdict(url)).toBe(expected);
});

test("one private address refuses a name, unless the name is listed", () => {
  const addresses = ["11.0.0.1", "10.0.0.1"];
  expect(verdict("http://a.test", [], addresses)).toBe("permission_denied");
  expect(verdict("http://a.test", [{ allowHosts: ["a.test"] }], addresses)).toBe("allowed");
});
