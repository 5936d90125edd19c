import fc from "fast-check";
import { expect, it } from "vitest";
import { localTime } from "../print/trace-units.js";
import { timeOf } from "./period.js";

const NOW = Date.UTC(2027, 0, 31);

it("reads a time ago, and a date however it is spelt", () => {
  expect([timeOf("2h", NOW, false), timeOf("1.5 D", NOW, false)]).toEqual([NOW - 7_200_000, NOW - 129_600_000]);
  for (const text of ["2027-01-05", "2027/1/5", "2027年1月5日", "２０２７-01-05"])
    expect(timeOf(text, NOW, false)).toBe(new Date(2027, 0, 5).getTime());
  expect(timeOf("2027-01-05", NOW, true)).toBe(new Date(2027, 0, 6).getTime());
  expect(timeOf("2027-01-05T08:00+08:00", NOW, true)).toBe(Date.UTC(2027, 0, 5));
  for (const text of ["", "5", "2027-02-30", "01/05/2027", "2027-01-05 25:00"])
    expect(timeOf(text, NOW, false)).toBeNaN();
});

it("reads back each time that a list or a trace prints", () => {
  const property = fc.property(fc.integer({ min: 1e9, max: 3e9 }), (seconds) => {
    const at = seconds * 1000;
    expect(timeOf(new Date(at).toISOString(), NOW, true)).toBe(at);
    expect(localTime(timeOf(localTime(at), NOW, true))).toBe(localTime(at));
  });
  fc.assert(property, { seed: 1 });
});
