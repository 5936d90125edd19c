/** The note's own words, in one language. */
export interface Labels {
  untitled: string;
  source: string;
  author: string;
  published: string;
  keyPoints: string;
  questions: string;
  truncated: string;
  colon: string;
}

const LABELS: Readonly<Record<string, Labels>> = {
  en: {
    untitled: "Research note",
    source: "Source",
    author: "Author",
    published: "Published",
    keyPoints: "Key points",
    questions: "Follow-up questions",
    truncated: "The text was long, so this note covers only parts of it.",
    colon: ": ",
  },
  zh: {
    untitled: "研究笔记",
    source: "来源",
    author: "作者",
    published: "发布时间",
    keyPoints: "要点",
    questions: "延伸问题",
    truncated: "原文较长，本笔记仅依据其中部分内容整理。",
    colon: "：",
  },
  "zh-Hant": {
    untitled: "研究筆記",
    source: "來源",
    author: "作者",
    published: "發布時間",
    keyPoints: "要點",
    questions: "延伸問題",
    truncated: "原文較長，本筆記僅依據其中部分內容整理。",
    colon: "：",
  },
  ja: {
    untitled: "調査ノート",
    source: "出典",
    author: "著者",
    published: "公開日",
    keyPoints: "要点",
    questions: "さらに調べたいこと",
    truncated: "原文が長いため、このノートは一部のみに基づいています。",
    colon: "：",
  },
  ko: {
    untitled: "연구 노트",
    source: "출처",
    author: "글쓴이",
    published: "게시일",
    keyPoints: "핵심 내용",
    questions: "후속 질문",
    truncated: "원문이 길어 일부만 바탕으로 정리했습니다.",
    colon: ": ",
  },
  de: {
    untitled: "Recherchenotiz",
    source: "Quelle",
    author: "Von",
    published: "Veröffentlicht",
    keyPoints: "Kernpunkte",
    questions: "Weiterführende Fragen",
    truncated: "Der Text war lang, daher deckt diese Notiz nur Teile davon ab.",
    colon: ": ",
  },
  es: {
    untitled: "Nota de investigación",
    source: "Fuente",
    author: "Autoría",
    published: "Publicado",
    keyPoints: "Puntos clave",
    questions: "Preguntas de seguimiento",
    truncated: "El texto era largo, así que esta nota solo cubre una parte.",
    colon: ": ",
  },
  fr: {
    untitled: "Note de recherche",
    source: "Source",
    author: "Par",
    published: "Publication",
    keyPoints: "Points clés",
    questions: "Questions à approfondir",
    truncated: "Le texte étant long, cette note n’en couvre qu’une partie.",
    colon: " : ",
  },
  pt: {
    untitled: "Nota de pesquisa",
    source: "Fonte",
    author: "Autoria",
    published: "Publicado",
    keyPoints: "Pontos principais",
    questions: "Perguntas para aprofundar",
    truncated: "O texto era longo, por isso esta nota cobre apenas partes dele.",
    colon: ": ",
  },
  ru: {
    untitled: "Исследовательская заметка",
    source: "Источник",
    author: "Автор",
    published: "Опубликовано",
    keyPoints: "Главное",
    questions: "Вопросы для изучения",
    truncated: "Текст длинный, поэтому заметка охватывает лишь его часть.",
    colon: ": ",
  },
};

/** Takes a BCP 47 tag. A language that has no labels gets the English ones. */
export function labelsFor(language: string): Labels {
  const key = /^zh[-_](?:hant|tw|hk|mo)\b/i.test(language) ? "zh-Hant" : language.toLowerCase().split(/[-_]/)[0]!;
  return LABELS[Object.hasOwn(LABELS, key) ? key : "en"]!;
}
