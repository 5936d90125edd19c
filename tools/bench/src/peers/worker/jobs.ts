import { ANSWER, ARGUMENTS, type BenchTool, catalogue, NOTE, PAGE, requestFor, WANTED } from "../workload.js";
import { post } from "./post.js";

export type Work =
  | { kind: "start" | "chain" }
  | { kind: "cpu"; tools: number; ms: number }
  | { kind: "load"; inFlight: number; ms: number };

/** Sets up the entrant with one of the mock's scripts and some tools. */
type Open = (script: string, tools: BenchTool[]) => (request: string) => Promise<unknown>;
type Figures = Record<string, number>;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export async function doWork(work: Work, open: Open, baseURL: string): Promise<Figures> {
  switch (work.kind) {
    case "start":
      await tasksOf(open, "one", 1).run(1, (started) => started < 1);
      return { cpuMs: cpuMs(), tasks: 1 };
    case "cpu": {
      const tasks = tasksOf(open, "three", work.tools);
      // The limit is in CPU time, so that a busy machine does not cut the warm-up short.
      const runFor = (until: number) => tasks.run(1, (started) => started < 3 || cpuMs() < until);
      await runFor(cpuMs() + work.ms);
      return runFor(cpuMs() + work.ms);
    }
    case "load": {
      const tasks = tasksOf(open, "three", 10);
      await tasks.run(work.inFlight, (started) => started < work.inFlight);
      const until = performance.now() + work.ms;
      const figures = await tasks.run(work.inFlight, (started) => started < work.inFlight || performance.now() < until);
      return { ...figures, peakMb: process.resourceUsage().maxRSS / 1024 };
    }
    case "chain":
      check(await open("chain", chainTools(baseURL))("Make a note of the report page."), NOTE);
      return { tasks: 1 };
  }
}

/** Tasks that are each checked: the answer, and that every wanted tool ran once with the model's arguments. */
function tasksOf(open: Open, script: "one" | "three", size: number) {
  const wanted = WANTED.slice(0, script === "one" ? 1 : 3);
  const request = requestFor(wanted);
  let [tasks, calls] = [0, 0];
  const tools = catalogue(size).map((tool) => ({
    ...tool,
    async execute({ query, limit }: Record<string, unknown>) {
      if (wanted.includes(tool.name) && query === ARGUMENTS.query && limit === ARGUMENTS.limit) calls++;
      return { ok: true };
    },
  }));
  const ask = open(script, tools);

  async function run(inFlight: number, more: (started: number) => boolean): Promise<Figures> {
    const [cpuBefore, began] = [cpuMs(), performance.now()];
    let started = 0;
    async function lane(): Promise<void> {
      while (more(started)) {
        started++;
        check(await ask(request), ANSWER);
      }
    }
    await Promise.all(Array.from({ length: inFlight }, lane));
    check(calls, (tasks += started) * wanted.length);
    return { cpuMs: (cpuMs() - cpuBefore) / started, perSecond: (started / (performance.now() - began)) * 1000, tasks };
  }
  return { run };
}

function chainTools(baseURL: string): BenchTool[] {
  return [
    { name: "fetch_page", description: "Use to fetch a page.", input: { page: "string" }, execute: async () => PAGE },
    {
      name: "summarise",
      description: "Use to summarise a text.",
      input: { text: "string" },
      execute: async ({ text }) =>
        (await post(baseURL, { model: "summary", messages: [{ role: "user", content: text }] })).content,
    },
    {
      name: "build_note",
      description: "Use to make a note from a title and a summary.",
      input: { title: "string", summary: "string" },
      execute: async ({ title, summary }) => `# ${title}\n${summary}`,
    },
  ];
}

function check(found: unknown, expected: unknown): void {
  if (found !== expected) throw new Error(`Expected ${JSON.stringify(expected)}, but got ${JSON.stringify(found)}.`);
}
