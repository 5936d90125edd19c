import { createHash } from "node:crypto";
import type { Model, Skill } from "@skills/core";
import { type EvalCase, evalModel } from "@skills/insights";
import { withoutWhenNot } from "../../../../packages/agent/src/shortlist/when-not.js";
import { loadSaved, save } from "../choice/lines.js";

export interface Trial extends Pick<EvalCase, "skill" | "expect" | "request"> {
  id: string;
  variant: "with" | "without";
  /** The model, and a hash of the descriptions. */
  setup: string;
  called: boolean;
  seconds: number;
}

interface Options {
  file: string;
  skills: readonly Skill[];
  cases: readonly EvalCase[];
  model: Model;
  modelName: string;
}

/** A server caches one prompt, so the variants take turns in blocks. A run that is stopped loses at most one block's pairs. */
const BLOCK = 60;
/** Enough for a call, and short of a long answer, of which only the start matters. */
const MOST_TOKENS = 120;

/** In an order of which any start covers the skills and both kinds of case evenly. */
export function balanced(cases: readonly EvalCase[]): EvalCase[] {
  const placed = cases.map((one) => {
    const peers = cases.filter(({ skill, expect }) => skill === one.skill && expect === one.expect);
    // A file lists its English cases first, so the halves take turns.
    const [at, half] = [peers.indexOf(one), Math.ceil(peers.length / 2)];
    return { one, turn: 2 * (at % half) + Math.floor(at / half) };
  });
  return placed.sort((a, b) => a.turn - b.turn).map(({ one }) => one);
}

/** Asks what the file does not hold yet, and yields each trial once it is saved. A harness error stops it, unsaved. */
export async function* runPairs({ file, skills, cases, model, modelName }: Options): AsyncGenerator<Trial> {
  const texts = skills.map(({ description }) => description).join("\n");
  const setup = `${modelName} ${createHash("sha256").update(texts).digest("hex").slice(0, 8)}`;
  const saved = loadSaved<Trial>(file);
  if ([...saved.values()].some((trial) => trial.setup !== setup))
    throw new Error(`${file} holds results of another model or other descriptions. Give another --out.`);

  for (let start = 0; start < cases.length; start += BLOCK) {
    // Each block begins with the variant that the last one ended with.
    for (const variant of (start / BLOCK) % 2 ? (["without", "with"] as const) : (["with", "without"] as const)) {
      const listings = skills.map((skill) => ({
        skill: variant === "with" ? skill : { ...skill, description: withoutWhenNot(skill.description, skill.name) },
        safety_tags: skill.safety_tags ?? [],
        // No skill is named to the model as the likely one, which would hide what the sentences do.
        readOnly: false,
      }));
      for (const { skill, expect, request } of cases.slice(start, start + BLOCK)) {
        const id = `${variant} ${skill} ${request}`;
        if (saved.has(id)) continue;
        const started = performance.now();
        const report = await evalModel({
          runtime: { visible: async () => listings },
          model,
          modelName,
          cases: [{ skill, expect, request }],
          // With every skill shown, all requests share one prompt, and the ranking plays no part.
          agent: { shortlist: skills.length, maxTurns: 1 },
          repeats: 1,
          maxTokens: MOST_TOKENS,
        });
        const { errors, called } = report.cases[0]!;
        if (errors[0]) throw new Error(`${errors[0]} Run the same command to go on from here.`);
        const seconds = (performance.now() - started) / 1000;
        const trial = { id, variant, setup, skill, expect, request, called: called > 0, seconds };
        save(file, trial);
        yield trial;
      }
    }
  }
}
