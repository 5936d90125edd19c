import { text as readAll } from "node:stream/consumers";
import { type Skill, SkillError } from "@skills/core";
import { type Recording, recordingOf, type Replay, replay as replayWith } from "@skills/insights";
import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { findSkills } from "../project/find-skills.js";
import { addMcpSkills } from "../project/mcp-skills.js";
import { noteNotLoaded } from "../print/problems.js";
import { replayText } from "../print/trace-replay.js";
import { readSettings } from "../settings/settings.js";
import { findRun, openStores } from "./find-run.js";

export default async function replay(given: Arguments): Promise<Outcome> {
  const recording = given.words[0] === "-" ? await readRecording() : await storedRecording(given);
  const replayed = await replayHere(given, recording, await todaysSkills(given, recording));
  const { divergences, ran, stoodIn } = replayed;
  return { result: { divergences, ran, stoodIn }, text: replayText(replayed), failed: divergences.length > 0 };
}

export async function storedRecording(given: Arguments): Promise<Recording> {
  return recordingOf(await findRun((await openStores()).traces, given));
}

/** An MCP server is asked for its tools only if the run called one of them. */
export async function todaysSkills(given: Arguments, { steps, chosen }: Recording): Promise<Skill[]> {
  const settings = await readSettings();
  const loaded = await findSkills(given, settings);
  await addMcpSkills(loaded, settings, { needs: [...(chosen ?? []), ...(steps ?? []).map(({ skill }) => skill)] });
  noteNotLoaded(loaded.problems);
  return loaded.skills;
}

export function replayHere(given: Arguments, recording: Recording, skills: Skill[]): Promise<Replay> {
  return replayWith(recording, { skills, ignore: given.values("ignore") });
}

async function readRecording(): Promise<Recording> {
  const text = await readAll(process.stdin);
  try {
    return Object(JSON.parse(text));
  } catch (cause) {
    throw new SkillError("invalid_input", "Standard input is not JSON. It must be a recording, as in a saved test.", {
      cause,
    });
  }
}
