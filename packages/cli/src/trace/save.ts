import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { type Skill, SkillError } from "@skills/core";
import type { Recording, Replay } from "@skills/insights";
import { contentsOf } from "@skills/insights/internal";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { note } from "../print/terminal.js";
import { contentsText, replayText } from "../print/trace-replay.js";
import { confirm } from "./confirm.js";
import { neededEnv } from "./needed-env.js";
import { replayHere, storedRecording, todaysSkills } from "./replay.js";
import { testSource } from "./test-source.js";

export default async function save(given: Arguments): Promise<Outcome> {
  const recorded = await storedRecording(given);
  const skills = await todaysSkills(given, recorded);
  const file = given.value("to") ?? placeFor(recorded, skills);
  if (!/\.[cm]?[jt]s$/.test(file))
    throw new UsageError(`--to is "${file}", but must be a file such as tests/refund.test.ts.`);
  if (existsSync(file)) throw new SkillError("exists", `${file} exists. Delete it, or name another file with --to.`);

  const first = await replayHere(given, recorded, skills);
  const recording = expectationOf(first, given.has("accept"));
  // What the test will do, so that one which could never pass is not written.
  const again = (): Promise<Replay> => replayHere(given, JSON.parse(JSON.stringify(recording)), skills);
  const second = await again();
  if (second.divergences.length > 0)
    throw refusal(second, "It does not do the same twice. Name each field that varies with --ignore FIELD.");

  const env = {
    TZ: Intl.DateTimeFormat().resolvedOptions().timeZone,
    ...(await neededEnv(async () => (await again()).divergences.length === 0)),
  };
  const contents = contentsOf(recording);
  contents.items.push({
    what: "environment",
    bytes: Buffer.byteLength(JSON.stringify(env)),
    preview: JSON.stringify(env),
  });
  const result = { file, written: false, ran: second.ran, stoodIn: second.stoodIn, ...contents };
  note("", `${replayText(second)}\n\n${contentsText(file, contents)}\n`);
  if (given.has("dry-run")) return { result, text: "Nothing was written." };
  await confirm(given, `Write ${file}`);
  const flags = ["skills", "ignore"].flatMap((flag) =>
    given.values(flag).map((value) => `--${flag}=${flag === "skills" ? relative(".", value) || "." : value}`),
  );
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, testSource(file, recording, { flags, env, ran: second.ran }), { flag: "wx" });
  return { result: { ...result, written: true }, text: `Wrote ${file}. Run it with: npx vitest run ${file}` };
}

function expectationOf(replayed: Replay, accept: boolean): Recording {
  const { divergences, recording, ran, trace } = replayed;
  if (!recording)
    throw refusal(replayed, "Today's code needs replies that were not recorded. Run it again, and save that run.");
  if (divergences.length > 0 && !accept)
    throw refusal(
      replayed,
      "The test would fail at once. If today's behaviour is the right one, add --accept. If a field varies by chance, add --ignore FIELD.",
    );
  if (ran.length === 0 && trace.name !== "ask" && !recording.steps[0]?.error)
    throw refusal(replayed, "None of today's code would run, so the test could not notice a change.");
  return recording;
}

function refusal(replayed: Replay, why: string): SkillError {
  return new SkillError("not_replayable", `No test was written. ${why}\n\n${replayText(replayed)}`);
}

/**
 * Beside the skill if it is the project's own, where its package's tests include it. A run of several skills goes
 * outside every package, or `test --since` would skip it after a change to any but the first.
 */
function placeFor({ traceId, steps }: Recording, skills: Skill[]): string {
  const source =
    skills.find(({ name }) => steps.length > 0 && steps.every(({ skill }) => skill === name))?.source ?? "";
  const folder = relative(".", dirname(source));
  const isOwn = existsSync(source) && !folder.startsWith("..") && !folder.includes("node_modules");
  return join(isOwn ? folder : existsSync("skills") ? "skills" : "tests", `run-${traceId}.test.ts`);
}
