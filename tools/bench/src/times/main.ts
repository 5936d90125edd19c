// How schedule_notice reads times. The given folder holds phrases.json and the cases of Recognizers-Text.
// Add --misses to print every case that is not right.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createRuntime, loadSkills, type SkillError } from "@skills/core";

interface Case {
  text: string;
  now: string;
  zone: string;
  /** Any of these is right. */
  expected: string[];
}

const root = process.argv[2];
if (!root) throw new Error("Give the folder that holds phrases.json and recognizers-*.json.");
const read = (file: string) => JSON.parse(readFileSync(join(root, file), "utf8"));

function phrases(): Case[] {
  const { now, timeZone, cases } = read("phrases.json");
  return cases.map(({ text, expected }: Record<string, string>) => ({
    text,
    now,
    zone: timeZone,
    expected: [expected],
  }));
}

/** Each case has a `phrase`, and the sentence around it as its `text`. Its times have no zone. */
function recognizers(file: string, field: "phrase" | "text"): Case[] {
  return read(file).map((each: { phrase: string; text: string; now: string; anyOf: string[] }) => ({
    text: each[field],
    now: `${each.now}Z`,
    zone: "UTC",
    expected: each.anyOf.map((time) => `${time.replace(" ", "T")}Z`),
  }));
}

const home = (process.env.AGENT_SKILLS_HOME = mkdtempSync(join(tmpdir(), "bench-times-")));
const { skills } = await loadSkills(
  fileURLToPath(new URL("../../../../skills/office/schedule_notice", import.meta.url)),
);
const runtime = createRuntime({ skills, safety: "open" });

/** A past time that is refused still counts by how it was read. */
async function judge({ text, now, zone, expected }: Case): Promise<["right" | "asked" | "wrong", string]> {
  Date.now = () => Date.parse(now);
  try {
    const time = await runtime
      .run<{ time: string }>("schedule_notice", { event: "Tea", time: text, time_zone: zone })
      .then(
        ({ output }) => output.time,
        (error: SkillError) => (error.code === "past_time" ? String(error.details!.time) : Promise.reject(error)),
      );
    return [expected.some((each) => Date.parse(each) === Date.parse(time)) ? "right" : "wrong", time];
  } catch (error) {
    if ((error as SkillError).code !== "unclear_time") throw error;
    return ["asked", (error as SkillError).message];
  }
}

const sets = {
  "phrases.json": phrases(),
  "English phrases": recognizers("recognizers-en.json", "phrase"),
  "Chinese phrases": recognizers("recognizers-zh.json", "phrase"),
  "English sentences": recognizers("recognizers-en.json", "text"),
  "Chinese sentences": recognizers("recognizers-zh.json", "text"),
};
const rows = [];
for (const [set, cases] of Object.entries(sets)) {
  const row = { set, cases: cases.length, right: 0, asked: 0, wrong: 0 };
  for (const each of cases) {
    const [verdict, answer] = await judge(each);
    row[verdict]++;
    if (verdict !== "right" && process.argv.includes("--misses"))
      console.log(`${set}, ${verdict}: ${each.text} → ${answer}`);
  }
  rows.push(row);
}
rmSync(home, { recursive: true });
console.table(rows);
