export const SECTIONS = ["highlights", "progress", "risks", "next_week"] as const;
export type Section = (typeof SECTIONS)[number];

const LABELS: [Section, string][] = [
  ["highlights", "highlights?|wins|achievements|key results|亮点|重点|成果"],
  ["risks", "risks?|blockers?|blocked|issues|problems?|concerns?|风险|問題|问题|阻塞|風險"],
  [
    "next_week",
    "next(?: week| steps?)?|up next|plans?|planned|upcoming|to-? ?dos?|action items?|下[周週]|下一步|下一?阶段|计划|計劃|待办|行动项|后续",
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

/** What a heading calls things that have not happened, and may never. */
export const UNDONE =
  /\b(?:cancell?ed|rejected|postponed|deferred|on hold|ideas?|goals?|objectives?|proposals?|wish ?list|backlog|agenda|out of scope|not (?:done|started))\b|取消|暂缓|搁置|想法|目标|提议|建议|议程|未完成|未开始/i;
const NO_RISK =
  /\b(?:no|zero|without) (?:(?:new|major|known|open|further) )?(?:risks?|blockers?|delays?)(?: or \w+)?|(?:没有|无)(?:明显|重大|新的?)?(?:风险|阻塞|延期)/gi;
const SETTLED = /\b(?:was|were|is|are|been|now) (?:resolved|cleared)\b|已经?(?:解决|解除|消除)/i;
const STILL = /\b(?:but|still|however|remains?|only|until)\b|但|仍|还|部分/i;

/** The section that a heading or a label names, if it does nothing else. */
export function sectionNamed(label: string): Section | undefined {
  const words = label.replace(/[(（][^()（）]*[)）]|^[一二三四五六]、/g, "");
  if (words.length > 40 || /\p{L}/u.test(words.replace(ONLY_LABELS, ""))) return undefined;
  return LABELS.find(([, pattern]) => new RegExp(pattern, "i").test(words))?.[0];
}

/** A guess from a sentence's own words. */
export function sectionHinted(sentence: string): Section | undefined {
  const isSettled = SETTLED.test(sentence) && !NOT_YET.test(sentence) && !STILL.test(sentence);
  if (!isSettled && RISK.test(sentence.replace(NO_RISK, ""))) return "risks";
  return PLAN.test(sentence) ? "next_week" : undefined;
}

export function isResult(text: string): boolean {
  return RESULT.test(text) && !NOT_YET.test(text) && !isUndone(text);
}

export function isUndone(text: string): boolean {
  return UNDONE.test(text);
}
