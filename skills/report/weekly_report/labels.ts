import type { Section } from "./sections.js";
import type { DatedBy } from "./sources/source.js";

export interface Labels {
  headings: Record<Section | "sources" | "contents", string>;
  title(topic: string, week: string): string;
  range(from: string, to: string): string;
  aside(text: string): string;
  original(text: string): string;
  item(number: number): string;
  /** What is said of a source's date, where it is not certain. */
  dates: Partial<Record<DatedBy, string>>;
  earlier: string;
  nothing: string;
  empty: string;
  digest: string;
  cut: string;
  unread(count: number): string;
  leftOut(count: number): string;
}

export const LABELS = {
  en: {
    headings: {
      contents: "Contents",
      highlights: "Highlights",
      progress: "Progress",
      risks: "Risks",
      next_week: "Next week",
      sources: "Sources",
    },
    title: (topic, week) => `Weekly report: ${topic} (${week})`,
    range: (from, to) => `${from} to ${to}`,
    aside: (text) => ` (${text})`,
    original: (text) => `original: ${text}`,
    item: (number) => `Given item ${number}`,
    dates: { modified: "dated by its last change", unclear: "day and month unclear", nothing: "undated" },
    earlier: "dated before this week",
    nothing: "Nothing in the sources was placed here.",
    empty: "No sources were found for this week, so there is nothing to report.",
    digest: "This is a digest of the sources' own words, sorted by their headings and keywords.",
    cut: "The sources were too long to use whole, so some of their notes are missing.",
    unread: (count) => `Sources that could not be read: ${count}.`,
    leftOut: (count) => `Sources left out because they have nothing dated in this week: ${count}.`,
  },
  zh: {
    headings: {
      contents: "目录",
      highlights: "亮点",
      progress: "进展",
      risks: "风险",
      next_week: "下周计划",
      sources: "来源",
    },
    title: (topic, week) => `${topic} 周报（${week}）`,
    range: (from, to) => `${from} 至 ${to}`,
    aside: (text) => `（${text}）`,
    original: (text) => `原文：${text}`,
    item: (number) => `提供的事项 ${number}`,
    dates: { modified: "按修改时间", unclear: "月日顺序不明", nothing: "无日期" },
    earlier: "日期早于本周",
    nothing: "来源中没有归入此处的内容。",
    empty: "没有找到这一周的来源，因此没有可汇报的内容。",
    digest: "本报告是来源原文的摘录，按标题和关键词归类。",
    cut: "来源过长，部分内容未能收入。",
    unread: (count) => `有 ${count} 个来源无法读取。`,
    leftOut: (count) => `有 ${count} 个来源没有这一周的内容，未予采用。`,
  },
} satisfies Record<string, Labels>;

export type Language = keyof typeof LABELS;
