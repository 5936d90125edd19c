import fc from "fast-check";
import { expect, it } from "vitest";
import { termsOf } from "./terms.js";

it("splits names, numbers and Chinese", () => {
  expect(termsOf("PDFReader getUser_id2")).toEqual(["pdf", "reader", "get", "user", "id", "2"]);
  expect(termsOf("Café查天气Привет")).toEqual(["cafe", "查天", "天气", "привет"]);
});

it("reads English the same with or without other scripts beside it", () => {
  const unit = fc.oneof(fc.constantFrom("get", "User", "PDF", "42", " "), fc.string({ maxLength: 2 }));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 12 }), (text) => {
      expect(termsOf(`${text} 茶`)).toEqual([...termsOf(text), "茶"]);
    }),
  );
});
