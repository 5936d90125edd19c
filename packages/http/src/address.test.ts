import fc from "fast-check";
import { expect, test } from "vitest";
import { isLocalName, isPublicAddress } from "./address.js";

test.each([
  "127.0.0.1",
  "0.0.0.0",
  "10.1.2.3",
  "172.31.0.1",
  "192.168.1.1",
  "169.254.1.1",
  "100.64.0.1",
  "224.0.0.1",
  "::",
  "::1",
  "fe80::1%eth0",
  "fd00::1",
  "::ffff:7f00:1",
  "::7f00:1",
  "2002:7f00:1::",
  "not an address",
])("%s is not public", (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each(["11.0.0.1", "172.32.0.1", "2a00::1"])("%s is public", (address) => {
  expect(isPublicAddress(address)).toBe(true);
});

test("an IPv4 address wrapped in IPv6 is judged as itself", () => {
  fc.assert(
    fc.property(fc.ipV4(), fc.constantFrom("::ffff:", "64:ff9b::"), (address, prefix) => {
      expect(isPublicAddress(prefix + address)).toBe(isPublicAddress(address));
    }),
  );
});

test("tells local names from public ones", () => {
  const local = ["localhost", "app.localhost", "wiki", "printer.local", "db.internal"];
  expect([...local, "example.org", "local.example.org"].filter(isLocalName)).toEqual(local);
});
