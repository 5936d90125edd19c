import type { Caller } from "../caller.js";
import { messageOf, SkillError } from "../errors.js";
import { frozenCopy } from "../json.js";
import type { SafetyTag } from "../manifest/manifest.js";
import type { Entry } from "../registry/link.js";
import type { Call } from "./frame.js";

export const SAFETY_LEVELS = ["open", "confirm", "read-only"] as const;
export type SafetyLevel = (typeof SAFETY_LEVELS)[number];

export interface ApprovalRequest {
  skill: string;
  version: string;
  /** Exactly what the skill will get. */
  input: unknown;
  safety_tags: readonly SafetyTag[];
  caller: Caller | undefined;
  /** Aborts if the run ends before there is an answer. */
  signal: AbortSignal;
}

export type Approve = (request: ApprovalRequest) => boolean | Promise<boolean>;

export function hasEffects(tags: readonly SafetyTag[]): boolean {
  return tags.includes("writes_data") || tags.includes("sends_message");
}

export function isReadOnly({ tags, tagsStated }: Entry): boolean {
  return tagsStated && !hasEffects(tags);
}

/** Throws unless the run's level, and under `confirm` its approver, lets this input run. Says whether it asked. */
export async function authorize({ entry, from, step }: Call, input: unknown): Promise<boolean> {
  const { task, scope } = from;
  const { name: skill, version } = entry.skill;
  if (task.safety === "read-only" && !isReadOnly(entry)) {
    const why = hasEffects(entry.tags)
      ? "has side effects"
      : "states no safety_tags, or calls a skill that states none";
    throw new SkillError("permission_denied", `This run is read-only, and ${skill} ${why}.`, { acted: false });
  }
  if (task.safety !== "confirm" || !hasEffects(entry.ownTags)) return false;

  const refusal = (why: string, cause?: unknown): SkillError =>
    new SkillError("approval_refused", `${skill} did not run: ${why}`, { acted: false, cause });
  const { approve, caller } = task;
  if (!approve) throw refusal("it needs approval, and nobody can give it. Pass approve, or --yes on the command line.");

  const request = {
    skill,
    version,
    input: frozenCopy(input),
    safety_tags: [...entry.ownTags],
    caller,
    signal: scope.signal,
  };
  const ask = async (): Promise<boolean> => {
    try {
      return (await approve(request)) === true;
    } catch (error) {
      throw refusal(`asking for approval failed. ${messageOf(error)}`, error);
    }
  };
  scope.throwIfEnded();
  const approved = await scope.race(ask()).finally(scope.pause());
  task.emit(() => ({ type: "approval", step, approved }));
  if (!approved) throw refusal("approval was refused.");
  return true;
}
