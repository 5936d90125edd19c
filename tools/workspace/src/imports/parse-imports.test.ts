import fc from "fast-check";
import { expect, it } from "vitest";
import { parseImports } from "./parse-imports.js";

const LINES = [
  ['import "NAME";', "static"],
  ['import { type A_, b_ } from "NAME";', "static"],
  ['export { type C_, d_ } from "NAME";', "static"],
  ['import { type E_ } from "NAME";', "type"],
  ['import type {} from "NAME";', "type"],
  ['export type * from "NAME";', "type"],
  ['void import("NAME");', "dynamic"],
  ['const f_ = require("NAME");', "static"],
  ['const g_ = () => require("NAME");', "dynamic"],
  ['// require("NAME")'],
  ["void import(`${NAME}`);"],
  ['// 中文 😀 import "NAME";'],
  ["void 'import \"NAME\"';"],
];

it("finds each import with its kind and line, and nothing in comments or strings", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...LINES)), (lines) => {
      const text = lines.map(([line], at) => line.replace("NAME", `m${at}`).replaceAll("_", `${at}`)).join("\n");
      const imports = lines.flatMap(([, kind], at) => (kind ? { specifier: `m${at}`, line: at + 1, kind } : []));
      expect(parseImports("a.ts", text)).toEqual({ imports });
    }),
  );
});
