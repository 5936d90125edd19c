// What each of our skills is given, at its usual size (`scale` 1) and at ten times that.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { docx } from "@skills/files/testing";
import { writeCorpus } from "../files/corpus.js";
import { SUMMARY } from "./mocks.js";
import { paragraphs, times } from "./texts.js";

export const SCALES = [1, 10];

interface Case {
  /** The usual size. */
  size: string;
  /** `call` is new each time, so that no answer comes from a cache. */
  input(scale: number, call: number): object;
}

export function writeDocuments(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const scale of SCALES) {
    writeCorpus(join(folder, `corpus-${scale}`), 50 * scale);
    writeFileSync(join(folder, `report-${scale}.docx`), docx(paragraphs(30 * scale)));
  }
}

export function casesFor(site: string): Record<string, Case> {
  const prose = (count: number, call: number): string => paragraphs(count, call).join("\n\n");
  const people = (count: number): string[] => times(count, (at) => `person${at}@example.org`);
  const page: Case = {
    size: "a page of 17 KB",
    input: (scale, call) => ({ url: `${site}/page/${30 * scale}/${call}` }),
  };
  const report = (scale: number, call: number): object => ({
    topic: "buses",
    items: ["Shipped the export.", ...times(15 * scale - 1, (at) => `Opened stop ${at} on route ${call}.`)],
  });
  return {
    build_research_note: {
      size: "a title of 5 words",
      input: (scale, call) => ({
        title: `Night buses return, part ${call} `.repeat(scale),
        summary: { ...SUMMARY, topics: [], language: "en", truncated: false },
      }),
    },
    extract_summary: {
      size: "2 pages",
      input: (scale, call) => ({ sources: times(2 * scale, (at) => `${site}/page/30/${call * 20 + at}`) }),
    },
    file_search: { size: "50 files", input: (scale) => ({ query: "project budget", folder: `corpus-${scale}` }) },
    format_with_toc: {
      size: "10 KB",
      input: (scale, call) => ({
        markdown: paragraphs(30 * scale, call)
          .map((text, at) => `## Part ${at}\n\n${text}\n`)
          .join("\n"),
      }),
    },
    read_document: { size: "a docx of 10 KB", input: (scale) => ({ path: `report-${scale}.docx` }) },
    research_note: page,
    resolve_recipients: { size: "5 people", input: (scale) => ({ to: people(5 * scale) }) },
    schedule_notice: {
      size: "50 characters",
      input: (scale, call) => ({ event: `${call}: ${prose(2, call).slice(0, 50 * scale)}`, time: "tomorrow at 3pm" }),
    },
    send_email: {
      size: "2 KB to 2 people",
      input: (scale, call) => ({ to: people(2 * scale), subject: "Buses", body: prose(6 * scale, call) }),
    },
    send_weekly_report: { size: "15 notes", input: (scale, call) => ({ ...report(scale, call), to: people(2) }) },
    summarize_content: {
      size: "10 KB",
      input: (scale, call) => ({ title: "Buses", content: prose(30 * scale, call) }),
    },
    web_fetch_article: page,
    web_search: { size: "2 results", input: (scale, call) => ({ query: `buses ${call}`, num_results: 2 * scale }) },
    web_summary: page,
    weekly_report: { size: "15 notes", input: report },
  };
}
