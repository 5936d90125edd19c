export const SECTIONS = ["highlights", "progress", "risks", "next_week"] as const;
export type Section = (typeof SECTIONS)[number];

const LABELS: [Section, string][] = [
  ["highlights", "highlights?|wins|achievements|key results|亮点|重点|成果"],
  ["risks", "risks?|blockers?|blocked|issues|problems?|concerns?|风险|問題|问题|阻塞|風險"],
  [
    "next_week",
    "next(?: week| steps?)?|up next|plans?|planned|upcoming|to-? ?dos?|action items?|下[周週]|下一步|计划|計劃|待办|后续",
  ],
  ["progress", "progress|done|completed|updates?|this week|decisions?|进展|進展|进度|已?完成|本周"],
];
/** Words that may stand beside a label, as in "Open risks and issues" or "下周工作计划". */
const BESIDE = `${LABELS.map(([, words]) => words).join("|")}|open|key|main|known|and|for|in|s|工作|事项|情况|安排|主要|存在的?|[与和及点]`;
const ONLY_LABELS = new RegExp(`(?<![a-z])(?:${BESIDE})(?![a-z])`, "gi");

const PLAN =
  /\b(?:next week|will|plans? to|planning to|going to|to-?do)\b|下[周週]|下一步|(?<![按原])计划(?![已的书])|打算|将[于在]/i;
const RISK =
  /\b(?:risks?|blocked|blockers?|delay(?:ed|s)?|slip(?:ped|s)?|overdue|behind schedule)\b|风险|風險|阻塞|延期|推迟|卡在/i;
const RESULT =
  /\b(?:shipped|released|launched|delivered|completed|finished|signed|went live)\b|上线|发布|交付|完成|签署/i;
const NOT_YET = /\b(?:not|no|yet|be|if|when|once)\b|n['’]t|[不未没待预]/i;

/** The section that a heading or a label names, if it does nothing else. */
export function sectionNamed(label: string): Section | undefined {
  const words = label.replace(/[(（][^()（）]*[)）]|^[一二三四五六]、/g, "");
  if (words.length > 40 || /\p{L}/u.test(words.replace(ONLY_LABELS, ""))) return undefined;
  return LABELS.find(([, pattern]) => new RegExp(pattern, "i").test(words))?.[0];
}

/** A guess from a sentence's own words. */
export function sectionHinted(sentence: string): Section | undefined {
  if (RISK.test(sentence)) return "risks";
  return PLAN.test(sentence) ? "next_week" : undefined;
}

export function isResult(text: string): boolean {
  return RESULT.test(text) && !NOT_YET.test(text);
}
