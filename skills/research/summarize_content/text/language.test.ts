import { expect, it } from "vitest";
import { detectLanguage, isWrittenIn } from "./language.js";

const TEXTS = Object.entries({
  en: "The town will run night buses again, and the first of them leaves the port (港口) in March.",
  zh: "我们用 Kubernetes 和 PostgreSQL 部署这个服务。",
  "zh-Hant": "這個城市將恢復夜間公車，對學生來說很方便。",
  ja: "市は三月から深夜バスの運行を再開します。",
  ko: "시는 삼월부터 심야 버스 운행을 다시 시작합니다.",
  de: "Die Stadt lässt ab März wieder Nachtbusse fahren, und die erste Linie verbindet den Hafen mit der Klinik.",
  es: "La ciudad volverá a tener autobuses nocturnos en marzo, y la primera línea unirá el puerto con el hospital.",
  ru: "С марта в городе снова будут ходить ночные автобусы, и первый маршрут свяжет порт с больницей.",
});

it.each(TEXTS)("knows %s, and accepts no other language for it", (language, text) => {
  expect(detectLanguage(text)).toBe(language);
  const accepted = TEXTS.filter(([, other]) => isWrittenIn(language, [other])).map(([tag]) => tag.slice(0, 2));
  expect(new Set(accepted)).toEqual(new Set([language.slice(0, 2)]));
});

it.each(["Buses run late.", "12345"])("takes %j for English", (text) => {
  expect(detectLanguage(text)).toBe("en");
});

it("notices one line in another language", () => {
  expect(isWrittenIn("zh", ["夜班公交将在三月恢复运行，共有三条线路。", "Who pays?"])).toBe(false);
  expect(isWrittenIn("en", ["The night buses will run again from the first of March.", "谁出钱？"])).toBe(false);
});
