import { SkillError } from "../errors.js";
import { sha256 } from "../hash.js";
import type { Skill } from "../skill.js";
import { storeKey } from "../stores/store.js";
import { preview } from "./preview.js";
import { type Scope, within } from "./scope.js";
import type { Services } from "./services.js";
import type { Task } from "./task.js";

/** The record of one finished step. */
export interface MemoEntry {
  readonly skill: string;
  /** The output as JSON: whole if there is no `ref`, otherwise a preview. */
  readonly summary: string;
  readonly bytes: number;
  /** The artifact that holds the whole output. */
  readonly ref?: string;
}

/** A memo as a chain that is never changed, newest first, so that giving each call its own costs nothing. */
export interface MemoChain {
  readonly id: string;
  readonly entry: MemoEntry;
  readonly earlier: MemoChain | undefined;
}

const SUMMARY_LENGTH = 2000;

export async function toMemoEntry(
  { task, scope }: { task: Task; scope: Scope },
  skill: Skill,
  output: unknown,
): Promise<MemoEntry> {
  const json = JSON.stringify(output);
  const bytes = Buffer.byteLength(json);
  if (json.length <= SUMMARY_LENGTH) return Object.freeze({ skill: skill.name, summary: json, bytes });

  const ref = `sha256:${sha256(json)}`;
  task.artifacts.set(ref, json);
  try {
    const key = storeKey(skill.shared ? true : task.callerId, ref);
    await within(task.clock, task.services.artifacts.set(key, json), scope);
  } catch (error) {
    task.warn("An artifact was not stored", error);
  }
  return Object.freeze({ skill: skill.name, summary: preview(output, SUMMARY_LENGTH), bytes, ref });
}

/** A fresh copy of the whole output. */
export async function valueOf(task: Task, { summary, ref }: MemoEntry): Promise<unknown> {
  if (ref && !task.artifacts.has(ref)) return readArtifact(task.services, ref, task.callerId);
  return JSON.parse(ref ? task.artifacts.get(ref)! : summary);
}

export async function readArtifact(
  { artifacts }: Services,
  ref: string,
  callerId: string | undefined,
): Promise<unknown> {
  const json = (await artifacts.get(storeKey(callerId, ref))) ?? (await artifacts.get(storeKey(true, ref)));
  if (json !== undefined) return JSON.parse(json);
  throw new SkillError(
    "not_found",
    `There is no artifact ${ref} for this caller. Old ones are evicted; run the skill again.`,
  );
}

/** Newest first, back to but without `until`. */
export function* entriesOf(chain: MemoChain | undefined, until?: MemoChain): Generator<[string, MemoEntry]> {
  for (let link = chain; link && link !== until; link = link.earlier) yield [link.id, link.entry];
}
