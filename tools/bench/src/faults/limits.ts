import { join } from "node:path";
import { createRuntime, defineSkill, type JsonSchema, loadSkills, type Step } from "@skills/core";
import { createFiles } from "@skills/files";
import { docx, pdf } from "@skills/files/testing";
import { createHttp } from "@skills/http";
import { gzipSync } from "node:zlib";
import readDocument from "@skills/read-document";
import webFetchArticle from "@skills/web-fetch-article";
import { serveHttp, skillFiles, writeFiles } from "./rig/fixtures.js";
import { inChild, report } from "./rig/processes.js";
import { cpuMs, outcome, type Row, type Setting, Tally, times } from "./rig/scenario.js";

const HEAP_MB = 256;
const MOST_CPU_MS = 5000;
const about = { name: "tried", description: "Meets a limit." };
const next = (at: number): JsonSchema => ({ $ref: `#/$defs/d${at + 1}` });
const aliases = times(20, (at) => `  a${at + 1}: &a${at + 1} [*a${at}, *a${at}, *a${at}]\n`).join("");
const objects = (count: number): object[] => times(count, (id) => ({ id }));
const nested = (depth: number, wrap: (inner: unknown) => unknown, core: unknown = {}): JsonSchema =>
  times(depth, () => 0).reduce(wrap, core) as JsonSchema;

type Case = [says: RegExp | "accepted", attempt: (folder: string) => Promise<unknown>];

/** What must be refused, with words of the refusal, and large but honest work that must not be. */
const CASES: Record<string, Case> = {
  "a 9 MB manifest": [/limit of 8 MB/, (folder) => load(folder, `instruction: ${"tea ".repeat(2.3e6)}`)],
  "3 million YAML items": [/YAML tokens/, (folder) => load(folder, `tags: [${"a,".repeat(3e6)}]`)],
  "YAML 100,000 deep": [/YAML/, (folder) => load(folder, `tags: ${"[".repeat(1e5)}${"]".repeat(1e5)}`)],
  "YAML aliases that triple": [/alias/, (folder) => load(folder, `answer:\n  a0: &a0 [x]\n${aliases}`)],
  "a manifest with 5,000 fields": [
    "accepted",
    (folder) =>
      load(
        folder,
        `parameters:\n${times(5000, (at) => `  f${at}:\n    type: string\n    description: A field.\n`).join("")}`,
      ),
  ],
  "a schema 200 deep": [
    /100 levels/,
    () =>
      check(
        nested(200, (items) => ({ items })),
        [],
      ),
  ],
  "references that double": [
    /schemas for one value/,
    () => check(next(-1), 1, (at) => ({ anyOf: [next(at), next(at)] })),
  ],
  "defaults that double": [
    /limit of 64 MB/,
    () =>
      check(next(-1), {}, (at) => ({
        properties: { a: { ...next(at), default: {} }, b: { ...next(at), default: {} } },
      })),
  ],
  "a slow pattern": [/too long to check/, () => check({ type: "string", pattern: "^(a+)+$" }, `${"a".repeat(60)}!`)],
  "a slow pattern for names": [
    /too long to check/,
    () => check({ patternProperties: { "^(a+)+$": {} } }, { [`${"a".repeat(60)}!`]: 1 }),
  ],
  "100,000 unique objects": [/too long to check/, () => check({ uniqueItems: true }, objects(1e5))],
  "a tree 40 deep under a union": [
    "accepted",
    () => {
      const branch = (op: string): JsonSchema => ({ properties: { op: { const: op }, of: next(-1) } });
      return check(
        next(-1),
        nested(40, (of) => ({ op: "not", of })),
        () => ({ anyOf: [branch("neg"), branch("not")] }),
      );
    },
  ],
  "3 million faults": [/must be a string/, () => check({ items: { type: "string" } }, Array(3e6).fill(1))],
  "a 70 MB input": [/limit of 64 MB/, () => check({}, "x".repeat(7e7))],
  "an input that shares its parts": [
    /limit of 64 MB/,
    () =>
      check(
        {},
        nested(60, (inner) => [inner, inner]),
      ),
  ],
  "an input 100,000 deep": [
    /100 levels/,
    () =>
      check(
        {},
        nested(1e5, (inner) => [inner]),
      ),
  ],
  "300,000 rows": ["accepted", () => check({ items: { properties: { id: { type: "integer" } } } }, objects(3e5))],
  "a plan of 101 steps": [
    /100/,
    () =>
      flow(
        times(101, (at) => ({ id: `s${at}`, skill: "leaf" })),
        0,
      ),
  ],
  "each over 10,001": [/at most 10000/, () => flow([{ skill: "leaf", each: { $from: "inputs.list" } }], 10_001)],
  "each over 900": ["accepted", () => flow([{ skill: "leaf", each: { $from: "inputs.list" } }], 900)],
  "each within each": [
    /budget_exceeded/,
    () => flow([{ skill: "fan", each: { $from: "inputs.list" }, with: { list: { $from: "inputs.list" } } }], 10_000),
  ],
  "a page that unzips to 100 MB": [/bytes/, () => fetchPage(Buffer.alloc(1e8, "a"))],
  "a page of a million elements": [/page_too_complex/, () => fetchPage("<p>a</p>".repeat(1e6))],
  "a page 100,000 deep": [/page_too_complex/, () => fetchPage("<div>".repeat(1e5))],
  "a 5 MB article": ["accepted", () => fetchPage(`<p>${"Tea is good, and so is rest. ".repeat(17)}</p>`.repeat(1e4))],
  "a document that unzips to 110 MB": [/unzipped/, (folder) => read(folder, "bomb.docx")],
  "a PDF of 2,001 pages": [
    /pages/,
    (folder) => read(writeFiles(folder, { "long.pdf": pdf(...times(2001, String)) }), "long.pdf"),
  ],
  "a template's long output": [/template_error/, () => render("{% for i in range(900000) %}{{ text }}{% endfor %}")],
  "a template's long loop": [
    /operations/,
    () => render("{% for i in range(9999) %}{% for j in range(9999) %}{% endfor %}{% endfor %}"),
  ],
  "a template's list that doubles": [
    /builds a list/,
    () => render("{% set n = namespace(l=[1]) %}{% for i in range(40) %}{% set n.l = n.l + n.l %}{% endfor %}"),
  ],
};

export default async function* limits({ folder }: Setting): AsyncIterable<Row> {
  writeFiles(folder, { "bomb.docx": docx(["a".repeat(1.1e8)]) });
  const tally = new Tally();
  const worst = { ms: 0, mb: 0 };
  for (const [name, [says]] of Object.entries(CASES)) {
    const options = { flags: [`--max-old-space-size=${HEAP_MB}`], timeout: 60_000 };
    const { reports, ended } = await inChild<[string, number, number]>(
      import.meta.url,
      "meet",
      [name, folder],
      options,
    );
    const [said, ms, mb] = reports[0] ?? [`It ended with ${ended}.`, Infinity, 0];
    const right = says === "accepted" ? said === says : says.test(said);
    tally.expect(right && ms < MOST_CPU_MS, `${name}: after ${ms} ms, ${said}`);
    Object.assign(worst, { ms: Math.max(worst.ms, ms), mb: Math.max(worst.mb, mb) });
  }
  yield tally.row(`Limits, each under a ${HEAP_MB} MB heap`, `At most ${worst.ms} ms of CPU and ${worst.mb} MB in all`);
}

export async function meet(name: string, folder: string): Promise<void> {
  const result = await outcome(CASES[name]![1](folder));
  const said = result instanceof Error ? `${Object(result).code} ${result.message}` : "accepted";
  report([said.slice(0, 500), Math.round(cpuMs()), process.resourceUsage().maxRSS >> 10]);
}

async function load(folder: string, yaml: string): Promise<void> {
  const { problems } = await loadSkills(join(writeFiles(folder, skillFiles("tried", "", yaml)), "skills"));
  if (problems[0]) throw new Error(problems[0].message);
}

/** `link` gives each of a chain of 40 definitions. */
async function check(schema: JsonSchema, value: unknown, link?: (at: number) => JsonSchema): Promise<unknown> {
  const $defs = link && Object.fromEntries(times(41, (at) => [`d${at}`, at < 40 ? link(at) : { type: "object" }]));
  return defineSkill({
    ...about,
    inputs: { type: "object", properties: { value: schema }, $defs },
    execute: () => 1,
  }).run({ value });
}

async function flow(steps: Step[], items: number): Promise<unknown> {
  const parameters = { list: { type: "array" } } as const;
  const skills = [
    defineSkill({ ...about, name: "leaf", execute: () => 1 }),
    defineSkill({ ...about, name: "fan", parameters, steps: [{ skill: "leaf", each: { $from: "inputs.list" } }] }),
    defineSkill({ ...about, parameters, steps }),
  ];
  return createRuntime({ skills }).run("tried", { list: Array(items).fill(0) });
}

async function fetchPage(page: string | Buffer): Promise<unknown> {
  const headers = { "content-type": "text/html", "content-encoding": "gzip" };
  const site = await serveHttp((_, response) => response.writeHead(200, headers).end(gzipSync(page, { level: 1 })));
  const runtime = createRuntime({ skills: [webFetchArticle], tools: { http: createHttp({ allowHosts: [site] }) } });
  return runtime.run("web_fetch_article", { url: `http://${site}/` });
}

function read(folder: string, path: string): Promise<unknown> {
  const files = createFiles({ roots: [folder], diskCache: false });
  return createRuntime({ skills: [readDocument], tools: { files } }).run("read_document", { path });
}

function render(prompt: string): Promise<unknown> {
  return defineSkill({ ...about, prompt, execute: (context) => context.render({ text: "x".repeat(1e6) }) }).run({});
}
