import { createAgent } from "@skills/agent";
import { connectMcpServers } from "@skills/connect/mcp";
import { createRuntime, defineSkill, redact } from "@skills/core";
import { withoutReasoning } from "@skills/core/internal";
import { noModel, scriptedModel } from "@skills/core/testing";
import extractSummary from "@skills/extract-summary";
import formatWithToc from "@skills/format-with-toc";
import { createModel } from "@skills/model";
import resolveRecipients from "@skills/resolve-recipients";
import summarizeContent from "@skills/summarize-content";
import webSearch from "@skills/web-search";
import weeklyReport from "@skills/weekly-report";
import { serveHttp } from "./rig/fixtures.js";
import { inChild, report } from "./rig/processes.js";
import { cpuMs, outcome, type Row, seeded, type Setting, Tally, times } from "./rig/scenario.js";

/** A short random text, repeated, is what makes a parser go back over its input. */
const PIECES = [
  ..." \t\n\r\"'`\\/{}[]()<>&?=:;,.-_*#|@$%!a1中。年é😀\ud800\0",
  ..."${ {{ {% <think> </think> <b> &amp; ``` :// http:// www. ?key= Bearer 2027- May data: a@b.c".split(" "),
];
/** Texts that have been slow before come first, so that the quick run tries them too. */
const KNOWN: [start: string, unit: string, end: string][] = [["{{", "#", "!"]];
const LENGTH = 20_000;
/** Below this, time is mostly noise. Above it, four times the text may take eight times as long, but not sixteen. */
const NOTICED_MS = 60;

type Parser = (text: string) => Promise<unknown>;

async function parsers(): Promise<Record<string, Parser>> {
  let body = "";
  const site = await serveHttp((request, response) => {
    const type = request.url!.includes("chat") ? "text/event-stream" : "application/json";
    response.setHeader("content-type", type).end(body);
  });
  const about = { name: "tried", description: "Is tried." };
  const runtime = createRuntime({
    skills: [extractSummary, formatWithToc, resolveRecipients, summarizeContent, webSearch, weeklyReport],
    tools: { model: noModel() },
    config: { web_search: { searxng_url: `http://${site}` } },
  });
  const streaming = createModel({ baseUrl: `http://${site}`, model: "any" });
  const saying = (text: string) => ({ model: scriptedModel(times(20, () => text)) });
  const record = defineSkill({ ...about, prompt: "Answer.", output: { type: "object" } });
  return {
    secrets: async (text) => redact(text, ["aaaaaaaaaaaaaaab", "1a1a1a1a1a1a1a1a1a1a/"]),
    reasoning: async (text) => withoutReasoning(text),
    "JSON in a reply": (text) => createRuntime({ skills: [record], tools: saying(text) }).run("tried"),
    "an answer": (text) =>
      createAgent({ runtime: createRuntime({ skills: [record], tools: saying(text) }), embedder: false }).ask("tried"),
    "a streamed reply": (content) => {
      body = `data: ${JSON.stringify({ choices: [{ delta: { content }, finish_reason: "stop" }] })}\n\ndata: [DONE]\n\n`;
      const tools = [{ ...about, parameters: {} }];
      return streaming.chat({ messages: [{ role: "user", content: "Tea?" }], tools, onText() {} });
    },
    "MCP variables": async (text) => connectMcpServers({ off: { url: `off:${text}` } }),
    "a search hit": (text) => {
      body = JSON.stringify({
        results: [{ title: text, url: "https://tea.example", content: text, publishedDate: text }],
      });
      return runtime.run("web_search", { query: "tea" });
    },
    recipients: (text) => runtime.run("resolve_recipients", { to: [text] }),
    Markdown: (markdown) => runtime.run("format_with_toc", { markdown: `## ${markdown}` }),
    "an article": (content) => runtime.run("summarize_content", { title: "Tea", content }),
    sources: (text) => runtime.run("extract_summary", { sources: [{ text }, { text: `Tea. ${text}` }] }),
    "a report's notes": (text) => runtime.run("weekly_report", { topic: "Tea", items: [text] }),
  };
}

export default async function* fuzzed({ quick, seed }: Setting): AsyncIterable<Row> {
  const args = [seed, quick ? 12 : 300];
  const { reports, ended, log } = await inChild<[string, string?]>(import.meta.url, "fuzz", args, { timeout: 900_000 });
  const tally = new Tally();
  for (const [tried, fault] of reports) tally.expect(!fault, `${tried}: ${fault}`);
  tally.expect(ended === 0, `It ended with ${ended} after ${reports.at(-1)}. ${log}`);
  yield tally.row("Parsers, on long repeats of random text", "No crash, hang or super-linear time");
}

export async function fuzz(seed: number, count: number): Promise<void> {
  for (const [name, parse] of Object.entries(await parsers())) {
    const random = seeded(seed);
    const pieces = (most: number): string => times(1 + random(most), () => PIECES[random(PIECES.length)]).join("");
    await outcome(parse("Green tea is good."));
    for (let at = 0; at < count; at++) {
      const [start, unit, end] = KNOWN[at] ?? [pieces(2), pieces(3), pieces(2)];
      const fault = await faultOf((length) => parse(start + unit.repeat(length / unit.length) + end));
      report([`${name}, ${JSON.stringify([start, unit, end])}`, fault]);
    }
  }
}

async function faultOf(parse: (length: number) => Promise<unknown>): Promise<string | undefined> {
  let crash: string | undefined;
  async function time(length: number): Promise<number> {
    const before = cpuMs();
    const result = await outcome(parse(length));
    if (result instanceof Error && [undefined, "execution_failed"].includes(Object(result).code))
      crash = result.message;
    return cpuMs() - before;
  }
  const short = await time(LENGTH);
  if (crash || short < NOTICED_MS) return crash;
  const grew = async (): Promise<boolean> => (await time(LENGTH * 4)) > short * 8;
  // Twice, since one run may pay for collecting another's garbage.
  return (await grew()) && (await grew()) ? `time grows faster than the text, from ${Math.round(short)} ms` : crash;
}
