import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { docx, pdf, xlsx } from "@skills/files/testing";

const COMMON = "the of and to in for with project meeting budget report plan team review launch customer risk".split(
  " ",
);
const COMMON_CHINESE = "的 了 在 项目 会议 纪要 预算 报告 计划 团队 客户 风险".split(" ");
const FILES_PER_FOLDER = 25;

let seed = 2027;
const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
const times = <Item>(count: number, make: () => Item): Item[] => Array.from({ length: count }, make);
const characters = (count: number, first: number, range: number): string =>
  String.fromCharCode(...times(count, () => first + Math.floor(random() * range)));

const english = [...COMMON, ...times(20_000, () => characters(3 + random() * 7, 97, 26))];
const chinese = [...COMMON_CHINESE, ...times(20_000, () => characters(2, 0x4e00, 3000))];
/** Early words are the frequent ones, as in Zipf's law. */
const pick = (words: string[]): string => words[Math.floor(words.length ** random()) - 1]!;
const englishLine = (): string => `${times(13, () => pick(english)).join(" ")}.`;
const chineseLine = (): string =>
  `${times(8, () => pick(chinese)).join("")}，${times(9, () => pick(chinese)).join("")}。`;

const WRITERS: Record<string, (pages: string[][]) => string | Buffer> = {
  pdf: (pages) => pdf(...pages.map((lines) => lines.join("\n"))),
  docx: (pages) => docx(pages.flat()),
  xlsx: (pages) =>
    xlsx({ Data: pages.flat().map((line, at) => [at, line, Math.round(random() * 1e6), { days: 46_000 }]) }),
  md: (pages) => `# ${pages.flat().join("\n\n")}`,
  txt: (pages) => pages.flat().join("\r\n"),
};

/** Equal numbers of the five types, of one to four pages, a third in Chinese. Returns the characters written. */
export function writeCorpus(root: string, count: number, types = Object.keys(WRITERS)): number {
  let length = 0;
  for (let at = 0; at < count; at++) {
    const number = Math.floor(at / FILES_PER_FOLDER);
    const folder = join(root, `team-${number % 20}`, `folder-${number}`);
    const type = types[at % types.length]!;
    const pages = times(1 + random() * 4, () => times(35, at % 3 === 0 ? chineseLine : englishLine));
    length += pages.flat().join("\n").length;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${pick(english)}-${at}.${type}`), WRITERS[type]!(pages));
  }
  return length;
}
