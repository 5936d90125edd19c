import { type Message, type Skill, SkillError, type StepOutcome, type Workbench } from "@skills/core";
import { createModel } from "@skills/model";
import { answerFrom } from "./answer.js";
import { clearMatch } from "./clear-match.js";
import { type Desk, setUpDesk } from "./desk.js";
import { closingMessage, extended, type History, memosIn } from "./history.js";
import { converse } from "./loop.js";
import { systemPrompt } from "./prompt.js";
import { aboutInstructions } from "./readings.js";
import type { AgentSettings, Request } from "./request.js";
import { KEPT_SHARE } from "./shelf.js";
import type { Match } from "./shortlist/types.js";
import { Speaker } from "./speaker.js";
import { runBestMatch } from "./without-model.js";

export interface Served {
  /** The answer before it became text: the model's words, or the value that a plan's `answer` referred to. */
  output: unknown;
  answer: string;
  /** The steps that were chosen, in order. The calls inside them are in the trace. */
  steps: StepOutcome[];
  /** `match` means that no model was set up, and the best-matching skill ran. */
  chosenBy: "model" | "match";
  /** The history that was given, and this exchange. */
  history: History;
}

/** One request, from the shortlist to the answer. A failure says what was done before it. */
export async function serveRequest(
  workbench: Workbench,
  given: Request,
  settings: AgentSettings,
  onText?: (text: string) => void,
): Promise<Served> {
  const { request, history = [], scene } = given;
  const { stepwise, shortlist, maxTurns, instructions, allowDomains } = settings;
  workbench.record("ask", {
    request,
    history: given.history,
    scene,
    settings: { stepwise, shortlist, maxTurns, instructions, allowDomains },
  });
  const desk = await setUpDesk(workbench, given, settings);
  const { shelf, steps, guard } = desk;
  const speaker = onText && new Speaker((text) => tell(workbench, onText, text));
  const model = await workbench.model(createModel, request);
  const exchange: Message[] = [{ role: "user", content: request }];

  async function work(): Promise<unknown> {
    const matches = await shelf.rank(request);
    if (!model.available) {
      const output = await runBestMatch(desk, request, matches);
      exchange.push(closingMessage(answerFrom(output)));
      return output;
    }
    shelf.show(await candidates(desk, matches, history, settings.shortlist ?? 10));
    // A small model confuses skills with like names, and the words of the request often settle it.
    const clear = clearMatch(request, matches, workbench);
    if (typeof clear !== "string") exchange[0]!.content += `\n\n(Likely skill: ${clear.skill.name})`;
    const system = systemPrompt([aboutInstructions(shelf.shown), settings.instructions, scene?.instructions]);
    return converse(desk, { model, system, history, exchange, maxTurns: settings.maxTurns ?? 12, speaker });
  }

  function historyNow(): History {
    const results = exchange.flatMap(({ role, content }) => (role === "tool" ? content : []));
    const trustedUrls = workbench.run.readPrivate ? guard.trustedIn(results) : undefined;
    return extended(history, exchange.with(0, { role: "user", content: request }), steps, trustedUrls);
  }

  const output = await work().catch((thrown: unknown) => {
    if (!(thrown instanceof SkillError) || thrown.code === "paused") throw thrown;
    const done = steps.filter(({ status }) => status === "done").map(({ id }) => id);
    const message = done.length > 0 ? `${thrown.message} Done so far: ${done.join(", ")}.` : thrown.message;
    exchange.push(closingMessage(`I was stopped. ${message}`));
    const details = { ...thrown.details, steps, history: historyNow() };
    throw new SkillError(thrown.code, message, { ...thrown, cause: thrown.cause, details });
  });
  workbench.record("answer", { output });
  const answer = answerFrom(output);
  speaker?.finish(answer);
  return { output, answer, steps, chosenBy: model.available ? "model" : "match", history: historyNow() };
}

/** A follow-up such as "and in Lima?" names no skill, so it keeps some places for what the conversation was about. */
async function candidates(desk: Desk, matches: Match<Skill>[], history: History, size: number): Promise<Skill[]> {
  const best = matches.map(({ skill }) => skill);
  const before = history.findLast(({ role }) => role === "user");
  if (!before) return best;
  const used = memosIn(history).slice(-size).toReversed();
  const earlier = [
    ...used.flatMap(([, { skill }]) => desk.shelf.named(skill) ?? []),
    ...(await desk.shelf.rank(before.content)).map(({ skill }) => skill),
  ];
  const own = size - Math.floor(size * KEPT_SHARE);
  return [...best.slice(0, own), ...earlier, ...best.slice(own)];
}

function tell(workbench: Workbench, onText: (text: string) => void, text: string): void {
  try {
    onText(text);
  } catch (error) {
    workbench.warn("onText failed", error);
  }
}
