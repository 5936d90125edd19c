import skill from "@skills/build-research-note";
import { createRuntime, type Model, SkillError } from "@skills/core";
import { failCases, scriptedModel } from "@skills/core/testing";
import { describe, expect, it } from "vitest";

const LINES = {
  summary: "Eastmere basically plans to run night buses from March",
  key_points: ["There are 3 routes.", "A levy pays for them."],
  questions: ["What is the fare?", "Who will drive?"],
};
const INPUT = { title: "Night buses", summary: { ...LINES, language: "en", truncated: false } };

function runWith(model: Model) {
  return createRuntime({ skills: [skill], tools: { model } }).run("build_research_note", INPUT);
}

describe("with no model", () => {
  it("lays out the note, and is not degraded", async () => {
    const source = {
      url: "https://news.example/buses",
      site: "Coast News",
      author: "Ada Okafor",
      published: "2026-02-03T09:00:00Z",
    };
    const { output, degraded } = await skill.run({ ...INPUT, ...source });
    expect(degraded).toEqual([]);
    expect(output).toBe(`# Night buses

> Eastmere basically plans to run night buses from March

- Source: Coast News · <https://news.example/buses>
- Author: Ada Okafor
- Published: 2026-02-03

## Key points

- There are 3 routes.
- A levy pays for them.

## Follow-up questions

1. What is the fare?
2. Who will drive?
`);
  });

  it("uses the text's language, says when the text was cut, and leaves out what is empty", async () => {
    const summary = {
      summary: "夜班公交恢复。",
      key_points: ["共三条线路。"],
      questions: [],
      language: "zh-CN",
      truncated: true,
    };
    expect((await skill.run({ title: " ", author: "", summary })).output).toBe(
      "# 研究笔记\n\n> 夜班公交恢复。\n\n*原文较长，本笔记仅依据其中部分内容整理。*\n\n## 要点\n\n- 共三条线路。\n",
    );
  });

  it("keeps markup in every field as text", async () => {
    const text = "x\n# ![a](b) <img> {{ title }}";
    const summary = { summary: text, key_points: [text], questions: [text], language: "constructor", truncated: false };
    const { output } = await skill.run({ title: text, url: text, site: text, author: text, published: text, summary });
    expect(output.split(String.raw`x # !\[a](b) \<img> {{ title }}`)).toHaveLength(9);
  });
});

describe("with a scripted model", () => {
  it("has the small one polish the prose", async () => {
    const model = scriptedModel([
      JSON.stringify({ ...LINES, summary: "Eastmere plans to run night buses from March." }),
    ]);
    const { output, degraded } = await runWith(model);
    expect(output).toContain("> Eastmere plans to run night buses from March.\n");
    expect(degraded).toEqual([]);
    expect(model.requests).toMatchObject([{ small: true }]);
  });

  it.each([
    [
      "changes a fact",
      [JSON.stringify({ ...LINES, key_points: ["There are 4 routes.", LINES.key_points[1]] })],
      /number/,
    ],
    ["is not JSON", ["Sorry.", "Still sorry."], /./],
    ["fails", [new SkillError("model_error", "The model is down.")], /down/],
  ])("keeps the unpolished note when the polish %s", async (_, replies, reason) => {
    expect(await runWith(scriptedModel(replies))).toMatchObject({
      output: (await skill.run(INPUT)).output,
      degraded: [{ fallback: "source:unpolished", reason: expect.stringMatching(reason) }],
    });
  });
});

it.for(failCases(skill, { input: { ...INPUT, url: "https://news.example/buses" } }))(
  "survives $name",
  async ({ run }) => {
    await expect(run()).resolves.toBeUndefined();
  },
);

it("leaves a link's access token out of the note", async () => {
  const { output } = await skill.run({ ...INPUT, url: "https://news.example/buses?page=2&access_token=s3cret" });
  expect([output.includes("page=2"), output.includes("s3cret")]).toEqual([true, false]);
});
