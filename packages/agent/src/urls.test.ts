import fc from "fast-check";
import { expect, it } from "vitest";
import { splitUrls } from "./urls.js";

it.each([
  ["See (https://example.org/a).", "https://example.org/a"],
  ["[it](https://example.org/Tea_(drink))", "https://example.org/Tea_(drink)"],
  ["https://example.org/a，帮我整理", "https://example.org/a"],
  ["https://example.org/a帮我整理", "https://example.org/a"],
  ["请看 https://example.org/a.html整理一下", "https://example.org/a.html"],
  ["把https://example.org/a整理成笔记", "https://example.org/a"],
  ["https://example.org/wiki/绿茶 帮我整理", "https://example.org/wiki/绿茶"],
  ["整理 https://example.org/wiki/C语言", "https://example.org/wiki/C语言"],
  ["整理 https://example.org/s?q=green绿茶 谢谢", "https://example.org/s?q=green绿茶"],
  ["整理 https://example.org/wiki/2008年奥运会 谢谢", "https://example.org/wiki/2008年奥运会"],
])("reads the URL in %s", (request, url) => {
  expect(splitUrls(request).urls).toEqual([url]);
});

it("finds any plain URL between words", () => {
  const url = fc.webUrl({ withQueryParameters: true }).filter((text) => /[\w/]$/.test(text));
  fc.assert(
    fc.property(
      url,
      (each) => void expect(splitUrls(`读 ${each} now`)).toEqual({ urls: [each], text: "读  url  now" }),
    ),
  );
});
