import {
  type Listing,
  type RunOptions,
  type RunResult,
  type Runtime,
  type Skill,
  SkillError,
  type StepOutcome,
} from "@skills/core";
import { createModel } from "@skills/model";
import { textOf } from "./answer.js";
import { clearMatch } from "./clear-match.js";
import { converse } from "./loop.js";
import type { Desk } from "./run-calls.js";
import { createShortlist, type Shortlist } from "./shortlist/shortlist.js";
import { runBestMatch } from "./without-model.js";

export interface AgentOptions {
  /** The agent uses its `model` tool, or else the model that the environment names. */
  runtime: Runtime;
  /** The model decides again after every skill, rather than planning ahead. */
  stepwise?: boolean;
  /** The most skills that the model is shown. Default: 10. */
  shortlist?: number;
  /** The most model calls for choosing and answering. Default: 12. */
  maxTurns?: number;
  /** Added to the system prompt. */
  instructions?: string;
}

/** `output` is the answer before it became text: the model's words, or the value that a plan's `answer` referred to. */
export interface AskResult extends RunResult {
  answer: string;
  /** The steps that were chosen, in order. The calls inside them are in the trace. */
  steps: StepOutcome[];
  /** `match` means that no model was set up, and the best-matching skill ran. */
  chosenBy: "model" | "match";
}

export interface Agent {
  /** A failure is a SkillError whose `details.steps` holds what was done so far. */
  ask(request: string, options?: RunOptions): Promise<AskResult>;
}

const LONGEST_REQUEST = 1_000_000;

export function createAgent({
  runtime,
  stepwise = false,
  shortlist = 10,
  maxTurns = 12,
  instructions,
}: AgentOptions): Agent {
  // The runtime hands out the same list until its skills change, so an index lives exactly as long as it is right.
  const indexes = new WeakMap<readonly Listing[], Shortlist<Skill>>();
  function indexOf(listings: readonly Listing[]): Shortlist<Skill> {
    if (!indexes.has(listings)) indexes.set(listings, createShortlist(listings.map(({ skill }) => skill)));
    return indexes.get(listings)!;
  }

  async function ask(request: string, options: RunOptions = {}): Promise<AskResult> {
    if (typeof request !== "string" || !request.trim() || request.length > LONGEST_REQUEST) {
      throw new SkillError("invalid_input", `The request must be text of 1 to ${LONGEST_REQUEST} characters.`);
    }
    const steps: StepOutcome[] = [];
    let chosenBy: AskResult["chosenBy"] = "model";
    const running = runtime.task("ask", { ...options, originalQuery: request }, async (workbench) => {
      const desk: Desk = { workbench, stepwise, steps, ids: new Set(["inputs", "item"]) };
      const visible = await workbench.visible();
      const model = await workbench.model(createModel);
      const matches = await indexOf(visible).rank(request, Math.max(shortlist, 10));
      if (!model.available) {
        chosenBy = "match";
        return runBestMatch(desk, request, matches);
      }
      // A skill may suit a request with which it shares no word, so free places go to any.
      const candidates = new Set([...matches, ...visible.slice(0, shortlist)].map(({ skill }) => skill));
      const shown = [...candidates].slice(0, shortlist);
      const clear = clearMatch(request, matches, workbench);
      const likely = typeof clear === "string" ? undefined : clear.skill.name;
      return converse(desk, { request, model, shown, likely, maxTurns, instructions });
    });
    const result = await running.catch((error: SkillError) => {
      throw Object.assign(error, { details: { ...error.details, steps } });
    });
    return { answer: textOf(result.output), steps, chosenBy, ...result };
  }
  return { ask };
}
