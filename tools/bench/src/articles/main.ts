// Scores article extraction on a folder of saved pages: pnpm --filter @skills/bench articles FOLDER
import { resolve } from "node:path";
import { loadPages, type SavedPage, servePages } from "./pages.js";
import { createReaders } from "./readers.js";
import { average, mean, scorePage } from "./score.js";

const TIMED_ROUNDS = 3;

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error("Give a folder that holds truth.json and html/ID.html.gz.");
  process.exit(2);
}

const pages = loadPages(resolve(process.env.INIT_CWD ?? "", folder));
const origin = await servePages(pages);
const runs = Object.entries(createReaders()).map(([name, read]) => ({
  name,
  read,
  texts: new Map<SavedPage, string>(),
  times: [] as number[],
}));

// The readers take turns on each page, so that a busy machine slows both. Round zero only warms up.
for (let round = 0; round <= TIMED_ROUNDS; round++) {
  for (const [index, page] of pages.entries()) {
    for (const { name, read, texts, times } of runs) {
      const start = performance.now();
      const text = await read(`${origin}/${index}`).catch((error) => {
        if (round === 0) console.error(`${name} failed on ${page.id}: ${error.message}`);
        return "";
      });
      if (round > 0) times.push(performance.now() - start);
      texts.set(page, text);
    }
  }
}

console.log(`${pages.length} pages, ${pages.filter((page) => page.articleBody).length} with their full text labelled`);
console.table(Object.fromEntries(runs.map(({ name, texts, times }) => [name, summarize(texts, times)])));

function summarize(texts: Map<SavedPage, string>, times: number[]): Record<string, number | string> {
  const scoreOf = (some: SavedPage[]) =>
    average(some.flatMap((page) => (page.articleBody ? scorePage(texts.get(page)!, page.articleBody) : [])));
  const half = (parity: number) => scoreOf(pages.filter((_, index) => index % 2 === parity)).f1;
  const phrases = pages.flatMap((page) => [
    ...(page.mustContain ?? []).map((phrase) => texts.get(page)!.includes(phrase)),
    ...(page.mustNotContain ?? []).map((phrase) => !texts.get(page)!.includes(phrase)),
  ]);
  const scores = { ...scoreOf(pages), "f1, even pages": half(0), "f1, odd pages": half(1) };
  return {
    ...Object.fromEntries(Object.entries(scores).map(([name, score]) => [name, Number(score.toFixed(3))])),
    ...(phrases.length > 0 && { phrases: `${phrases.filter(Boolean).length} of ${phrases.length}` }),
    "ms a page": Number(mean(times).toFixed(1)),
  };
}
