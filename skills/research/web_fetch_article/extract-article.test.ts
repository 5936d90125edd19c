import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { extractArticle } from "./extract-article.js";

const prose = (topic: string) =>
  `The growers spoke at length about ${topic}, and about what the wet spring had cost them.`;
const paragraphs = (...topics: string[]) => topics.map((topic) => `<p>${prose(topic)}</p>`).join("");
const contentOf = (html: string) => extractArticle(html).content.split("\n\n");
/** What remains of some markup in the middle of an article. */
const middleOf = (html: string) =>
  contentOf(`<article>${paragraphs("soil", "rain")}${html}${paragraphs("frost")}</article>`).slice(2, -1);

describe("finding the body", () => {
  test("leaves out what surrounds it, even a longer discussion", () => {
    const html = `<nav><a href="/">Home</a></nav>
      <div><h1>Tea</h1>${paragraphs("soil")}<h3>Weather</h3>${paragraphs("rain")}</div>
      <div id="comments"><div>${paragraphs("a", "b", "c", "d", "e")}</div></div><footer>${paragraphs("us")}</footer>`;
    expect(contentOf(html)).toEqual([prose("soil"), "## Weather", prose("rain")]);
  });

  test.each(['class="sidebar-layout"', 'style="visibility: hidden"'])("looks inside a wrapper with %s", (attribute) => {
    expect(contentOf(`<p>Menu</p><div ${attribute}>${paragraphs("a", "b", "c", "d")}</div>`)).toHaveLength(4);
  });

  test("joins a body that is split into like boxes, but not a second article", () => {
    const part = (...topics: string[]) => `<div><div class="part">${paragraphs(...topics)}</div></div>`;
    const html = `<article>${part("a")}${part("b", "c", "d", "e", "f", "g")}</article><article>${part("x")}</article>`;
    expect(contentOf(html)).toEqual([..."abcdefg"].map(prose));
  });

  test("keeps every chapter, whatever its anchor", () => {
    const html = `<main><section><h2>Soil</h2>${paragraphs(..."abcdefgh")}</section>
      <section id="sharing-tools"><h2><a href="#sharing-tools">Sharing tools</a></h2>${paragraphs("i")}</section></main>`;
    expect(contentOf(html).slice(-2)).toEqual(["## Sharing tools", prose("i")]);
  });

  test("reads a Chinese page laid out with a table and line breaks", () => {
    const lines = ["今年春天雨水偏多，山上的茶树发芽比往年晚了十天。", "茶农说，产量少了，香气却更足。"];
    const html = `<table><tr><td><a href="/">首页</a><br><a href="/n">新闻</a></td>
      <td>　　${lines.join("<br><br>　　")}<br>（责任编辑：小林）</td></tr></table>`;
    expect(contentOf(html)).toEqual(lines);
  });

  test("a page of only navigation and notices has no content", () => {
    const html = `<nav>Home</nav><div id="app"></div><noscript>Turn on scripts.</noscript><footer>${prose("us")}</footer>`;
    expect(extractArticle(html).content).toBe("");
  });
});

describe("cleaning the body", () => {
  test.each([
    "<figure><img><figcaption>A hillside in May.</figcaption></figure>",
    '<p><span class="photoCaption">A hillside in May.</span></p>',
    '<ul><li><a href="/other">Ten other teas to try</a></li></ul>',
    "<p>Advertisement</p><p>Read more: ten other teas</p>",
    "<script>let a = 1</script><p hidden>Thanks for voting.</p>",
  ])("drops %s", (html) => {
    expect(middleOf(html)).toEqual([]);
  });

  test.each([
    ["<figure><table><tr><th>Tea<th>Price</tr><tr><td>Green<td>4</table></figure>", ["Tea | Price", "Green | 4"]],
    ['<pre>if (hot)\n\n  <span class="comment">// wait</span></pre>', ["if (hot)\n  // wait"]],
    ['<div class="social-embed"><blockquote>Best crop yet!</blockquote></div>', ["Best crop yet!"]],
    ["<p><ruby>茶<rt>chá</rt></ruby> &amp;\n <b>m</b>ilk\u0000</p>", ["茶 & milk"]],
    ["<p>Growers sign up for the fair in June.</p>", ["Growers sign up for the fair in June."]],
  ])("keeps %j", (html, expected) => {
    expect(middleOf(html)).toEqual(expected);
  });

  test("trims sign-offs and stranded headings from the end", () => {
    const end = '<p>Subscribe to our letter.</p><h2>More</h2><p><a href="/a">Another story</a></p>';
    expect(contentOf(paragraphs("soil", "rain") + end)).toEqual([prose("soil"), prose("rain")]);
  });
});

describe("title and metadata", () => {
  test.each([
    ["<title>A wet spring | Leaf</title><h1>Leaf</h1><h2>A Wet Spring</h2>", "A Wet Spring"],
    ["<title>A wet spring - Farming - Leaf</title>", "A wet spring"],
    [
      "<title>Tea - what the wet spring did to this year's crop</title>",
      "Tea - what the wet spring did to this year's crop",
    ],
    ["<title>春茶晚了十天_农业频道_茶叶网</title>", "春茶晚了十天"],
    ["<svg><title>Logo</title></svg><h1>A wet<br>spring</h1>", "A wet spring"],
  ])("%s is titled %s", (html, title) => {
    expect(extractArticle(html).title).toBe(title);
  });

  test("reads JSON-LD and meta tags, past a broken script", () => {
    const article = { "@type": "NewsArticle", author: [{ name: "Li &amp; Co" }, "Ann"], datePublished: "2026-04-02" };
    const html = `<html lang="en_GB"><meta property="og:site_name" content="Leaf">
      <script type="application/ld+json">{broken</script>
      <script type="application/ld+json">${JSON.stringify({ "@graph": [null, article] })}</script>`;
    const expected = { author: "Li & Co, Ann", published: "2026-04-02", site: "Leaf", language: "en-GB" };
    expect(extractArticle(html)).toMatchObject(expected);
  });

  test("any JSON-LD gives only flat strings", () => {
    fc.assert(
      fc.property(fc.jsonValue(), (value) => {
        const nodes = [value, { "@type": "Article", author: value, publisher: value, datePublished: value }];
        const article = extractArticle(`<script type="application/ld+json">${JSON.stringify(nodes)}</script>`);
        expect(Object.values(article).filter((field) => typeof field !== "string")).toEqual([]);
      }),
    );
  });
});

describe("any markup", () => {
  test("gives paragraphs that are neither empty nor padded", () => {
    const name = fc.constantFrom("p", "div", "h1", "h2", "a href=/", "br", "pre", "td", "tr", "svg", "title", "form");
    const tag = fc.tuple(fc.constantFrom("<", "</"), name).map(([start, rest]) => `${start}${rest}>`);
    const piece = fc.oneof(tag, fc.string({ unit: "binary" }), fc.constantFrom(prose("tea"), "\n\n", " "));
    fc.assert(
      fc.property(fc.array(piece, { size: "medium" }), (pieces) => {
        expect(extractArticle(pieces.join("")).content).not.toMatch(/^\n|\s$|\n\n\s*\n|\0/);
      }),
      { numRuns: 500 },
    );
  });

  test("wrapping an article changes nothing", () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom("<div>", "<section>", "<span>", "<form>", "<main>")), (wrappers) => {
        expect(contentOf(wrappers.join("") + paragraphs("soil", "rain"))).toEqual([prose("soil"), prose("rain")]);
      }),
    );
  });

  test.each(["<div>", "<br>"])("a flood of %s is refused, and the next page is read", (tag) => {
    expect(() => extractArticle(tag.repeat(400_000))).toThrow(expect.objectContaining({ code: "page_too_complex" }));
    expect(contentOf(paragraphs("soil"))).toEqual([prose("soil")]);
  });
});
