import type { Attempt } from "./attempt.js";
import { PLAIN } from "./modes.js";
import type { Case } from "./sample.js";
import { type Score, score } from "./score.js";
import { meanInterval, shareInterval, signTest, sum } from "./statistics.js";

type Scored = Case & Attempt & Score;
type Column = Record<string, string | number>;

/** One column of figures for each mode, over the cases that it has tried so far. */
export function summarize(cases: Case[], modes: Map<string, Map<string, Attempt>>): Record<string, Column> {
  const scoredIn = (label: string): Scored[] =>
    cases.flatMap((one) => {
      const tried = modes.get(label)?.get(one.id);
      return tried && !tried.harnessError ? { ...one, ...tried, ...score(tried.ran, one.calls) } : [];
    });
  const table: Record<string, Column> = {};
  for (const [label, attempts] of modes) {
    const all = scoredIn(label);
    const column = {
      model: [...new Set(all.map(({ model }) => model))].join(", "),
      requests: all.length,
      ...accuracy(all),
      ...cost(all),
      "harness errors": cases.filter(({ id }) => attempts.get(id)?.harnessError).length,
      ...byGroup(all),
      ...(label !== PLAIN && againstPlain(all, scoredIn(PLAIN))),
    };
    for (const [row, value] of Object.entries(column)) (table[row] ??= {})[label] = value;
  }
  return table;
}

function accuracy(all: Scored[]): Column {
  const relevant = all.filter(({ calls }) => calls.length > 0);
  const irrelevant = all.filter(({ calls }) => calls.length === 0);
  const chosen = relevant.filter(({ choice }) => choice);
  const wanted = sum(relevant.map(({ calls }) => calls.length));
  return {
    "needed skills were given": share(relevant, ({ calls, skills }) =>
      calls.every(({ skill }) => skills.some(({ name }) => name === skill)),
    ),
    "skill choice": share(relevant, ({ choice }) => choice),
    "first choice": share(relevant, ({ firstChoice }) => firstChoice),
    "choice and arguments": share(relevant, ({ allRight }) => allRight),
    "arguments, given the choice": share(chosen, ({ allRight }) => allRight),
    // The calls of one request are not independent trials, so this has no interval.
    "reference calls made": `${sum(relevant.map(({ rightCalls }) => rightCalls))}/${wanted}`,
    "false calls, when none fits": share(irrelevant, ({ ran }) => ran.length > 0),
    "repeated a call": share(all, ({ repeats }) => repeats > 0),
    "failed or gave no answer": share(all, ({ answer }) => !answer?.trim()),
  };
}

function cost(all: Scored[]): Column {
  const tokens = (kind: "prompt_tokens" | "completion_tokens"): number[] =>
    all.map(({ exchanges }) => sum(exchanges.map(({ reply }) => reply.usage?.[kind] ?? 0)));
  const calls = all.map(({ exchanges }) => exchanges.length);
  const times = all.map(({ seconds }) => seconds);
  return {
    "model calls a request": average(calls, 2),
    "input tokens a request": average(tokens("prompt_tokens"), 0),
    "output tokens a request": average(tokens("completion_tokens"), 0),
    "seconds a request": average(times, 1),
  };
}

function byGroup(all: Scored[]): Column {
  const groups = new Set(all.filter(({ calls }) => calls.length > 0).map(({ group }) => group));
  const rows = [...groups].map((name) => {
    const some = all.filter(({ group }) => group === name);
    const count = (key: "choice" | "allRight"): number => some.filter((one) => one[key]).length;
    return [`${name}: choice, with arguments`, `${count("choice")}, ${count("allRight")} of ${some.length}`];
  });
  return Object.fromEntries(rows);
}

/** Over the requests that both have tried, including those where the right choice is no skill. */
function againstPlain(ours: Scored[], plain: Scored[]): Column {
  const pairs = ours.flatMap((one) => plain.filter(({ id }) => id === one.id).map((other) => ({ one, other })));
  const compare = (key: "choice" | "allRight"): string => {
    const wins = pairs.filter(({ one, other }) => one[key] && !other[key]).length;
    const losses = pairs.filter(({ one, other }) => !one[key] && other[key]).length;
    return `+${wins} -${losses} of ${pairs.length}, p=${signTest(wins, losses).toFixed(3)}`;
  };
  return { "against plain: choice": compare("choice"), "against plain: with arguments": compare("allRight") };
}

function share(some: Scored[], holds: (one: Scored) => boolean): string {
  if (some.length === 0) return "-";
  const hits = some.filter(holds).length;
  const [value, low, high] = [hits / some.length, ...shareInterval(hits, some.length)].map((x) => Math.round(100 * x));
  return `${hits}/${some.length} ${value}% (${low}-${high})`;
}

function average(values: number[], digits: number): string {
  if (values.length === 0) return "-";
  const { mean, margin } = meanInterval(values);
  return `${mean.toFixed(digits)} ±${margin.toFixed(digits)}`;
}
