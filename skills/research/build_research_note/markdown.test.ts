import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { asLink, asText } from "./markdown.js";

const parser = new MarkdownIt({ html: true, linkify: true });
// As on GitHub, where a bare domain is not a link.
parser.linkify.set({ fuzzyLink: false });

it.each([
  "C# and snake_case cost <5% [sic] of ~3 * 4 (R&D)!",
  String.raw`-5 °C in C:\Temp`,
  "3.5 million",
  "#1 的“夜班公交”",
])("leaves %s alone", (text) => {
  expect(asText(text)).toBe(text);
});

it("shows an address without linking it", () => {
  expect(asText("See https://a.example/x_y_, or 访问www.b.example。")).toBe(
    "See `https://a.example/x_y_`, or 访问`www.b.example`。",
  );
});

it("renders any text as itself, in every place that the note puts it", () => {
  const marks = [
    ..."#*_`[]()!<>&\\~-+=|:. \n1a字",
    "](",
    "]: ",
    "<b>",
    "<!--",
    "&amp;",
    "```",
    "1. ",
    "---",
    " http://a.example/x ",
    " me@a.example ",
  ];
  const texts = fc.array(fc.constantFrom(...marks), { maxLength: 14 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(
      texts.filter((text) => text.trim() !== ""),
      fc.constantFrom("# ", "> ", "- ", "1. "),
      (text, place) => {
        const tokens = parser.parse(place + asText(text), {});
        const inline = tokens.flatMap(({ children }) => children ?? []);
        expect(tokens.map(({ type }) => type)).toEqual(parser.parse(`${place}plain`, {}).map(({ type }) => type));
        expect(inline.filter(({ type }) => type !== "text" && type !== "code_inline")).toEqual([]);
        expect(inline.map(({ content }) => content).join("")).toBe(text.replace(/\s+/g, " ").trim());
      },
    ),
    { numRuns: 3000 },
  );
});

it.each([
  ["https://me:word@a.example/a b>(c)", "<https://a.example/a%20b%3E(c)>"],
  ["javascript:alert(1)", "javascript:alert(1)"],
])("links %s as %s", (address, markdown) => {
  expect(asLink(address)).toBe(markdown);
});
