/** Questions in one language. None may depend on the number or gender of what is put into it. */
export interface Wording {
  /** How a topic is set into a question. Quotation marks keep any phrase grammatical. */
  mention(topic: string): string;
  /** Three that fit any topic. */
  general: readonly [(topic: string) => string, (topic: string) => string, (topic: string) => string];
  figure?: { pattern: RegExp; ask(figure: string): string };
  speaker?: { pattern: RegExp; ask(name: string, topic: string): string };
  /** Sharper questions, each for a text whose main sentences match its pattern. */
  angles?: readonly (readonly [pattern: RegExp, ask: (topic: string) => string])[];
}

const NAME = String.raw`(?<!\p{L})\p{Lu}\p{Ll}+ \p{Lu}[\p{L}-]+`;

const ENGLISH: Wording = {
  // English topics are already noun phrases.
  mention: (topic) => topic,
  general: [
    (topic) => `What are the latest developments concerning ${topic}?`,
    (topic) => `What do other sources say about ${topic}?`,
    (topic) => `What background on ${topic} does the text leave out?`,
  ],
  figure: {
    pattern: /[$€£]\d+(?:[,.]\d+)*(?: (?:m|b|tr)illion|bn)|(?<![\d,.–-])\d[\d.]+(?:%| per ?cent\b)/,
    ask: (figure) => `What is the figure of ${figure} based on, and how has it changed over time?`,
  },
  speaker: {
    pattern: new RegExp(
      String.raw`(?<=,["”]? (?:said|says) )${NAME}(?=[,.])|${NAME}(?= (?:said|says|told|argued)\b)`,
      "u",
    ),
    ask: (name, topic) => `What evidence supports or challenges what ${name} says about ${topic}?`,
  },
  angles: [
    [
      /\b(?:prosecutors?|lawsuit|pleaded|convicted|arrested)\b/i,
      (topic) => `What happened next in the case involving ${topic}?`,
    ],
    [
      /\b(?:researchers|scientists|(?:a|the|new) study)\b/i,
      (topic) => `How strong is the research on ${topic}, and have others confirmed it?`,
    ],
    [
      /\b(?:plans? to|is set to|intends? to|will (?:begin|start|launch|open))\b/,
      (topic) => `Did the plans involving ${topic} go ahead as described?`,
    ],
    [
      /\b(?:critics|criticism|controversy|protests?|dispute|backlash)\b/i,
      (topic) => `What does each side argue in the dispute involving ${topic}?`,
    ],
  ],
};

const CHINESE = {
  figure: /(?<![\d.,至到~-])\d+(?:[,.]\d+)*(?:[%％]|[多余餘]?[万萬亿億]+(?:美元|元|人次|人|吨|噸|户|戶))/,
  research: /一[项項]研究|研究(?:人[员員]|[发發][现現]|表明|[显顯]示)|科[学學]家/,
  plan: /计划|計[劃畫]|将于|將於/,
  dispute: /争议|爭議|批评|批評|质疑|質疑|指责|指責|抗议|抗議/,
};

const WORDINGS: Readonly<Record<string, Wording>> = {
  en: ENGLISH,
  zh: {
    mention: (topic) => `“${topic}”`,
    general: [
      (topic) => `关于${topic}，后来有哪些新进展？`,
      (topic) => `文中对${topic}的说法，能否得到其他来源的印证？`,
      (topic) => `要理解${topic}，还需要补充哪些背景？`,
    ],
    figure: { pattern: CHINESE.figure, ask: (figure) => `文中“${figure}”这一数字是如何得出的，与以往相比有何变化？` },
    angles: [
      [CHINESE.research, (topic) => `有关${topic}的研究有多可靠，是否已被其他研究证实？`],
      [CHINESE.plan, (topic) => `与${topic}有关的计划，后来落实得如何？`],
      [CHINESE.dispute, (topic) => `在围绕${topic}的争议中，各方的理由分别是什么？`],
    ],
  },
  "zh-Hant": {
    mention: (topic) => `「${topic}」`,
    general: [
      (topic) => `關於${topic}，後來有哪些新進展？`,
      (topic) => `文中對${topic}的說法，能否得到其他來源的印證？`,
      (topic) => `要理解${topic}，還需要補充哪些背景？`,
    ],
    figure: { pattern: CHINESE.figure, ask: (figure) => `文中「${figure}」這個數字是如何得出的，與以往相比有何變化？` },
    angles: [
      [CHINESE.research, (topic) => `有關${topic}的研究有多可靠，是否已被其他研究證實？`],
      [CHINESE.plan, (topic) => `與${topic}有關的計畫，後來落實得如何？`],
      [CHINESE.dispute, (topic) => `在圍繞${topic}的爭議中，各方的理由分別是什麼？`],
    ],
  },
  ja: quoted(
    "「_」",
    "_について、その後どのような動きがありましたか？",
    "_について、他の情報源はどう伝えていますか？",
    "_を理解するには、どのような背景知識が必要ですか？",
  ),
  ko: quoted(
    "‘_’",
    "_에 관해 이후 어떤 변화가 있었나요?",
    "_에 대해 다른 자료는 어떻게 설명하나요?",
    "_에 대해 더 알아야 할 배경은 무엇인가요?",
  ),
  de: quoted(
    "„_“",
    "Was gibt es Neues zum Thema _?",
    "Was sagen andere Quellen zum Thema _?",
    "Welche Hintergründe zum Thema _ fehlen im Text?",
  ),
  es: quoted(
    "«_»",
    "¿Qué novedades hay sobre _?",
    "¿Qué dicen otras fuentes sobre _?",
    "¿Qué contexto sobre _ falta en el texto?",
  ),
  fr: quoted(
    "« _ »",
    "Quoi de neuf sur le thème _ ?",
    "Que disent d’autres sources sur le thème _ ?",
    "Quel contexte manque au texte sur le thème _ ?",
  ),
  pt: quoted(
    "“_”",
    "Que novidades há sobre _?",
    "O que dizem outras fontes sobre _?",
    "Que contexto sobre _ falta no texto?",
  ),
  ru: quoted(
    "«_»",
    "Что нового известно по теме _?",
    "Что говорят другие источники по теме _?",
    "Каких сведений по теме _ не хватает в тексте?",
  ),
};

/** A language that has none of its own gets English questions around its quoted words. */
export function wordingFor(language: string): Wording {
  return WORDINGS[language] ?? { mention: (topic) => `“${topic}”`, general: ENGLISH.general };
}

/** In each template, `_` marks the place of the topic. */
function quoted(mention: string, first: string, second: string, third: string): Wording {
  const fill = (template: string) => (topic: string) => template.split("_").join(topic);
  return { mention: fill(mention), general: [fill(first), fill(second), fill(third)] };
}
