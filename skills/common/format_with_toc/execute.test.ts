import { failCases } from "@skills/core/testing";
import skill from "@skills/format-with-toc";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const format = async (markdown, more = {}) => (await skill.run({ markdown, ...more })).output;
const entries = async (markdown, more?) => (await format(markdown, more)).match(/^ *- \[.*\]\(#.*\)$/gm);

it("puts the list between the introduction and the first section", async () => {
  expect(await format("# Tea\nAll about it.\n## Brewing\n#### Water\n### Time\n## Storing")).toBe(
    "# Tea\nAll about it.\n\n## Contents\n\n- [Brewing](#brewing)\n  - [Water](#water)\n  - [Time](#time)\n" +
      "- [Storing](#storing)\n\n## Brewing\n#### Water\n### Time\n## Storing",
  );
});

describe("anchors", () => {
  it.each([
    ["## 第一章：安装、配置", "- [第一章：安装、配置](#第一章安装配置)"],
    ["## Use `run_all()` *now*!", "- [Use `run_all()` now!](#use-run_all-now)"],
    ["## See [the docs](https://example.org/a)", "- [See the docs](#see-the-docs)"],
    ["## [1.2.0] - Tea\n\n[1.2.0]: https://example.org", "- [1.2.0 - Tea](#120---tea)"],
    ["## 🚀 Launch", "- [🚀 Launch](#-launch)"],
    ["## :rocket: Launch", "- [:rocket: Launch](#rocket-launch)"],
    ["## Build ![passing](b.svg)", "- [Build](#build-)"],
    ["## Press <kbd>Q</kbd> &amp; go ##", "- [Press Q & go](#press-q--go)"],
    ['<h2 align="center">Über <b>Tee</b> &lt;3</h2>', "- [Über Tee \\<3](#über-tee-3)"],
    ["Green tea\n---", "- [Green tea](#green-tea)"],
    ["## a\\] \\<b> `[c]`", "- [a\\] \\<b> \\[c\\]](#a-b-c)"],
  ])("of %j", async (heading, entry) => {
    expect(await entries(heading)).toEqual([entry]);
  });

  it("count every repeat: the title, the list's own heading, and those that are not listed", async () => {
    const text = "# 茶\n## 茶\n### 茶\n> ## 茶\n\n## 茶\n## 茶-1\n## 目录\n盒子里有茶。";
    expect(await entries(text, { depth: 1 })).toEqual([
      "- [茶](#茶-1)",
      "- [茶](#茶-4)",
      "- [茶-1](#茶-1-1)",
      "- [目录](#目录-1)",
    ]);
  });
});

it("ignores front matter, code and comments", async () => {
  const ignored =
    "---\n# a\ntitle: b\n---\n```\n## c\n<!-- toc -->\n```\n\n    ## d\n\n<!--\n## e\n<h2>f</h2>\n-->\n\n";
  expect(await format(`${ignored}## G\n`)).toBe(`${ignored}## Contents\n\n- [G](#g)\n\n## G\n`);
});

it("tells front matter from a rule at the top", async () => {
  expect(await entries("---\n\n# Tea\n\n## A\n\nText.\n\n---\n\n## B\n")).toEqual(["- [A](#a)", "- [B](#b)"]);
  for (const matter of ["\n---\ntitle: Tea\n---\n\n", "---\n\n# a\ntitle: Tea\n---\n\n"]) {
    expect(await format(`${matter}## A\n`)).toBe(`${matter}## Contents\n\n- [A](#a)\n\n## A\n`);
  }
});

it("keeps a byte-order mark and CRLF", async () => {
  expect(await format("\uFEFF## A\r\n")).toBe("\uFEFF## Contents\r\n\r\n- [A](#a)\r\n\r\n## A\r\n");
});

it.each([
  ["## Table of Contents\n\n1. [Old](#old)\n\n## A\n", "## Table of Contents\n\n- [A](#a)\n\n## A\n"],
  ["## 目录\n## A\n", "## 目录\n\n- [A](#a)\n\n## A\n"],
  ["## TOC\n<!-- toc -->\n## A\n", "## TOC\n<!-- toc -->\n\n- [A](#a)\n\n## A\n"],
  ["<!-- toc -->\n- milk\n## A\n", "<!-- toc -->\n\n- [A](#a)\n\n<!-- tocstop -->\n\n- milk\n## A\n"],
  ["**目录**\n\n- [旧](#旧)\n\n## A\n", "**目录**\n\n- [A](#a)\n\n## A\n"],
  ["# Only a title\n", "# Only a title\n"],
])("uses the place that %j has for a list", async (before, after) => {
  expect(await format(before)).toBe(after);
});

it("changes nothing the second time, and loses no line", async () => {
  const line = fc.constantFrom(
    ..."# A|## A|### B `c`|  ## 茶|## Contents|# 目录|## 🚀|##|text|===|---|+++|```|    code|- item|  - sub|> ## Q".split(
      "|",
    ),
    ..."<!-- toc -->|<!--|-->|<h2>H</h2>|<div>|[a]: /b|## [a] \\|## In *brief*|1. one|**Contents**|key: value|||".split(
      "|",
    ),
    "- [Old](#old)",
  );
  const text = fc.array(fc.tuple(line, fc.constantFrom("\n", "\n\n", "\r\n", "\r")), { maxLength: 10 });
  const kept = (markdown) => markdown.split(/[\r\n]+/).filter((each) => each && !each.includes("](#"));
  await fc.assert(
    fc.asyncProperty(text, fc.constantFrom("", "In *brief*"), async (parts, title) => {
      const given = parts.flat().join("").trimEnd();
      const once = await format(given, { title });
      expect(await format(once, { title })).toBe(once);
      const left = kept(once).reduce((rest, each) => (each === rest[0] ? rest.slice(1) : rest), kept(given));
      expect(left).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

it.for(failCases(skill, { input: { markdown: "# Tea\n## Brewing", title: "Here" } }))(
  "survives $name",
  async ({ run }) => {
    await expect(run()).resolves.toBeUndefined();
  },
);
