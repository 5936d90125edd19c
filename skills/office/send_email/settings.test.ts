import fc from "fast-check";
import addressparser from "nodemailer/lib/addressparser";
import { expect, it } from "vitest";
import { parseMailbox } from "./address.js";
import { readSettings } from "./settings.js";
import { tlsOptions } from "./tls.js";

const GOOD = { url: "smtp://mail.example.org", user: "me@example.org", password: "hunter2" };

it.each([
  [{ url: "" }, /No mail server.*SMTP_URL/],
  [{ url: "smtp://me:hunter2#x@mail.example.org" }, /SMTP_PASSWORD/],
  [{ url: "smtp://me:hunter2%@mail.example.org" }, /stray %/],
  [{ url: "smtp://mail.example.org?ignoreTLS=true" }, /no path or query/],
  [{ password: 123456 }, /password must be text/],
  [{ password: "" }, /SMTP_PASSWORD\) is missing/],
  [{ from: "me" }, /SMTP_FROM/],
  [{ allow_list: ["example.org"] }, /allow_list is not a setting/],
  [{ allow: null }, /must list addresses/],
  [{ allow: ["*.example.org"] }, /is neither/],
])("names the fault in %j, and never the password", (change, fault) => {
  const read = () => readSettings({ ...GOOD, ...change });
  expect(read).toThrow(fault);
  expect(read).not.toThrow(/hunter2|123456/);
});

it.each([
  ["192.0.2.1", true],
  ["10.127.0.1", true],
  ["2001:db8::1", true],
  ["", true],
  ["127.0.0.1", false],
  ["::1", false],
])("with a password and the peer %j, insists on verified TLS: %s", (peer, strict) => {
  const options = tlsOptions(readSettings(GOOD).server, peer);
  expect(options).toMatchObject({ requireTLS: strict, tls: { rejectUnauthorized: strict } });
});

it("reads no address that a mail parser would read as another", () => {
  const part = fc.string({ unit: fc.constantFrom(..."aaaaaabbbB.<>\"(),;: \n@\\'"), maxLength: 4 });
  fc.assert(
    fc.property(part, part, part, (before, middle, after) => {
      const address = parseMailbox(`${before}a@${middle}b${after}`)?.address;
      const parsed = addressparser(address ?? "").map((each) => each.address);
      expect(parsed).toEqual(address ? [address] : []);
    }),
    { numRuns: 2000 },
  );
});
