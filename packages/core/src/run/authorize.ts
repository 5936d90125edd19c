import { messageOf, SkillError } from "../errors.js";
import { frozenCopy } from "../json.js";
import { pausing } from "../pause/pausing.js";
import { listingOf } from "../registry/catalogue.js";
import { PARTS } from "../skill.js";
import { type Call, outwardFrom } from "./frame.js";
import { actsItself, hasEffects, type Question, suitsReadOnly } from "./safety.js";

const APPROVAL = "approval";

/** Throws unless the host's rule, the run's level and, where one is needed, an approval let this input run. Says whether it asked. */
export async function authorize(call: Call, input: unknown): Promise<boolean> {
  const { entry, journal, step } = call;
  const { task } = call.from;
  const { name: skill, version } = entry.skill;
  const denial = (message: string): SkillError => new SkillError("permission_denied", message, { acted: false });
  if (!task.rules.allow(entry)) throw denial(`This caller may not run ${skill}.`);
  if (task.safety === "read-only" && !suitsReadOnly(entry)) {
    const why = hasEffects(entry.tags)
      ? "has side effects"
      : "states no safety_tags, or calls a skill that states none";
    throw denial(`This run is read-only, and ${skill} ${why}.`);
  }

  const reason = call.watcher?.objection(listingOf(entry), input);
  const confirmed = task.safety === "confirm" && hasEffects(entry.ownTags) && !entry.skill[PARTS].trusted;
  const needed = reason !== undefined || confirmed || entry.skill[PARTS].alwaysAsks;
  // A refusal stands even if the resumed run would no longer have asked.
  if (!needed && !journal?.holds(APPROVAL, [version, input])) return false;

  const question = { skill, version, input: frozenCopy(input), safety_tags: [...entry.ownTags], reason };
  const approved = await (journal?.once(APPROVAL, [version, input], () => ask(call, question)) ?? ask(call, question));
  task.emit(() => ({ type: "approval", step, approved }));
  if (!approved) throw refusal(question, "approval was refused.");
  return true;
}

async function ask(call: Call, question: Question): Promise<boolean> {
  const { task, scope } = call.from;
  const { approve, caller } = task;
  if (!approve) {
    throw refusal(question, "it needs approval, and nobody can give it. Pass approve, or --yes on the command line.");
  }
  const answering = async (): Promise<unknown> => {
    try {
      return await approve({ ...question, caller, signal: scope.signal });
    } catch (error) {
      throw refusal(question, `asking for approval failed. ${messageOf(error)}`, error);
    }
  };
  scope.throwIfEnded();
  const answer = await scope.race(answering()).finally(scope.pause());
  return answer === "pause" ? pause(call, question) : answer === true;
}

function pause(call: Call, question: Question): never {
  const { task, owner } = call.from;
  const acting = [...outwardFrom(owner)].find(({ entry }) => actsItself(entry));
  if (acting) {
    const why = `the run cannot pause inside ${acting.entry.skill.name}, whose own side effects would be repeated.`;
    throw refusal(question, `${why} Answer at once, or make the two skills steps of a workflow.`);
  }
  // Questions that come while the run winds down are asked again when it resumes.
  if (!task.question) call.journal!.awaitLatest();
  task.question ??= question;
  for (const each of outwardFrom(call)) each.paused = true;
  throw pausing();
}

function refusal({ skill, reason }: Question, why: string, cause?: unknown): SkillError {
  const message = `${skill} did not run: ${why}${reason ? ` ${reason}` : ""}`;
  return new SkillError("approval_refused", message, { acted: false, cause });
}
