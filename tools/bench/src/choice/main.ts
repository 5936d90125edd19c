// How well a real model picks skills and fills in their arguments, under the agent and under a plain tool loop.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Endpoint } from "./endpoint.js";
import { MAX_TOKENS, MAX_TURNS, type Mode, PLAIN } from "./modes.js";
import { summarize } from "./report.js";
import { loadModes, pinCases, runMode } from "./results.js";
import { drawSample } from "./sample.js";

const USAGE = `Usage: pnpm --filter @skills/bench choice DATA_FOLDER [options]
The model is AGENT_SKILLS_MODEL at OPENAI_BASE_URL, with OPENAI_API_KEY if it needs one.
  --mode LABEL[=JSON]   "plain", or any other label with createAgent's options. Repeatable. Default: plain and default
  --out FOLDER          where results are added, and a run resumes from. Default: .agent-skills/choice
  --count N             how many requests. Default: 100
  --skip N              start after N requests, for a sample that shares none with them
  --seed TEXT           another order of the requests, which may share some
  --report              print the results so far, and call no model`;

const NOTES = `The skills are stand-ins: each checks and records its input, and returns {"status": "success", "result": CODE}.
Temperature 0, at most ${MAX_TURNS} turns of ${MAX_TOKENS} tokens. Ranges are 95% intervals; p is from a sign test.`;

try {
  await main();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      mode: { type: "string", multiple: true, default: [PLAIN, "default"] },
      out: { type: "string", default: ".agent-skills/choice" },
      count: { type: "string", default: "100" },
      skip: { type: "string", default: "0" },
      seed: { type: "string", default: "1" },
      report: { type: "boolean" },
    },
  });
  if (positionals.length !== 1) throw new Error(USAGE);
  const [data, out] = [positionals[0]!, values.out].map((path) => resolve(process.env.INIT_CWD ?? "", path));
  const range = { seed: values.seed, skip: whole("--skip", values.skip), count: whole("--count", values.count) };
  const modes = values.report ? [] : values.mode.map(modeOf);
  const cases = pinCases(out!, await drawSample(data!, range));

  // A copy, since a mode points the environment at its recorder.
  const env = { ...process.env };
  for (const mode of modes) {
    for await (const { id, ran, seconds, failure, harnessError } of runMode(out!, cases, mode, endpointIn(env))) {
      const outcome = harnessError ?? failure ?? `ran ${ran.map(({ skill }) => skill).join(", ") || "nothing"}`;
      const place = cases.findIndex((one) => one.id === id) + 1;
      console.error(`${mode.label} ${place}/${cases.length} ${id} ${seconds.toFixed(0)} s: ${outcome}`);
    }
  }
  console.table(summarize(cases, loadModes(out!)));
  console.log(NOTES);
}

function endpointIn({ OPENAI_BASE_URL, OPENAI_API_KEY, AGENT_SKILLS_MODEL }: NodeJS.ProcessEnv): Endpoint {
  if (!AGENT_SKILLS_MODEL || !OPENAI_BASE_URL) throw new Error("Set AGENT_SKILLS_MODEL and OPENAI_BASE_URL.");
  return { baseUrl: OPENAI_BASE_URL, apiKey: OPENAI_API_KEY, model: AGENT_SKILLS_MODEL };
}

function modeOf(text: string): Mode {
  const [, label, options] = /^([\w.-]+)(?:=(.*))?$/s.exec(text) ?? [];
  if (!label) throw new Error(`--mode is ${text}. Write one like 'stepwise={"stepwise":true}'.`);
  if (label === PLAIN && options) throw new Error("The mode plain takes no options.");
  try {
    return { label, options: { ...JSON.parse(options ?? "{}") } };
  } catch {
    throw new Error(`--mode ${label} has ${options}, which is not JSON. Put single quotes around it.`);
  }
}

function whole(flag: string, text: string): number {
  if (!/^\d+$/.test(text)) throw new Error(`${flag} is ${text}, but must be a whole number.`);
  return Number(text);
}
