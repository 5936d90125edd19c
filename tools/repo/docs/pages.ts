import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { ROOT } from "../prepare.js";
import type { ScriptedCall } from "../scripted-endpoint.js";

export interface Example {
  language: string;
  /** The file that it is written to. Without one, it is run. */
  file?: string;
  code: string;
  /** It comes after a `needs` comment, so it runs only where packages can be installed. */
  needsPackages: boolean;
  /** What the model at `OPENAI_BASE_URL` calls. Without them, there is no model. */
  modelCalls?: ScriptedCall[];
}

export interface Page {
  page: string;
  text: string;
  needs: string[];
  examples: Example[];
}

const PART = /^```(\w+) ?(.*)\n([^]*?)^```|^<!-- (needs|model calls): (.*) -->$/gm;

export const inFolder = (folder: string): string[] =>
  readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);

/**
 * A page's examples are its `ts` blocks, and the blocks marked `run` or `file=PATH`. Two comments, each on a line of
 * its own, hold for the examples below them:
 *
 *     <!-- needs: ai@7 zod@4 -->
 *     <!-- model calls: price {"tea": "sencha"} -->
 */
export function readPage(page: string, text = readFileSync(join(ROOT, page), "utf8")): Page {
  const needs: string[] = [];
  const examples: Example[] = [];
  let modelCalls: ScriptedCall[] | undefined;
  for (const [, language = "", mark, code = "", comment, value = ""] of text.matchAll(PART)) {
    if (comment === "needs") needs.push(...value.split(/\s+/));
    else if (comment) modelCalls = value === "nothing" ? [] : [value.split(/ (.*)/, 2) as ScriptedCall];
    else if (mark || language === "ts") {
      const file = /^file=(.*)/.exec(mark ?? "")?.[1];
      examples.push({ language, file, code, needsPackages: needs.length > 0, modelCalls });
    }
  }
  return { page, text, needs, examples };
}

/** What an example's comments say that it prints. */
export function shownIn(code: string): string[] {
  return [...code.matchAll(/(?:\/\/|#) → (.*)/g)].map(([, shown]) => shown!);
}

/** Its examples share one shell and need a registry, so e2e/tutorial.e2e.ts runs them. */
export const TUTORIAL = readPage("docs/tutorial.md");

const MANUAL = readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name.replaceAll(sep, "/")}`);

export const PAGES = ["README.md", "README.zh-CN.md", "CONTRIBUTING.md", ...MANUAL].map((page) =>
  page === TUTORIAL.page ? { ...TUTORIAL, examples: [] } : readPage(page),
);
