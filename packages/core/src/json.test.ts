import fc from "fast-check";
import { expect, it } from "vitest";
import { copyJson } from "./json.js";
import { toJson } from "./schema/conform.js";

it("copies any JSON whole, with fields that are named like an object's own members", () => {
  const odd = '{"__proto__":{"admin":true},"constructor":1,"toString":{"__proto__":null}}';
  fc.assert(
    fc.property(fc.json(), (text) => {
      const value = JSON.parse(text);
      for (const copy of [copyJson(value), toJson(value).value]) {
        expect(JSON.stringify(copy)).toBe(JSON.stringify(value));
        expect(Object(copy).admin).toBeUndefined();
      }
    }),
    { examples: [[odd]] },
  );
});
