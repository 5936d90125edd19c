// What do the "do not use" sentences do to false calls, and to true calls? Each case is asked with and without them.
import { mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { loadSkills } from "@skills/core";
import { problemsError } from "@skills/core/internal";
import { readCases } from "@skills/insights";
import { createModel } from "@skills/model";
import { loadSaved } from "../choice/lines.js";
import { reportOf } from "./report.js";
import { balanced, runPairs, type Trial } from "./trials.js";

const USAGE =
  "Usage: refusals --out FILE.jsonl [--cases N] [--report], with OPENAI_BASE_URL and AGENT_SKILLS_MODEL set.";
const { values } = parseArgs({
  options: { out: { type: "string" }, cases: { type: "string", default: "120" }, report: { type: "boolean" } },
});
const modelName = process.env.AGENT_SKILLS_MODEL;
if (!values.out || !/^[1-9]\d*$/.test(values.cases) || !(modelName || values.report)) throw new Error(USAGE);
const file = resolve(process.env.INIT_CWD ?? ".", values.out);

if (!values.report) {
  const { skills, problems } = await loadSkills(fileURLToPath(new URL("../../../../skills", import.meta.url)));
  const { cases, problems: unread } = await readCases(skills);
  if (problems.length + unread.length > 0) throw problemsError([...problems, ...unread]);
  mkdirSync(dirname(file), { recursive: true });
  const model = createModel({ extraBody: { temperature: 0 } });
  const chosen = balanced(cases).slice(0, Number(values.cases));
  for await (const trial of runPairs({ file, skills, cases: chosen, model, modelName: modelName! })) {
    const { variant, skill, expect, called, seconds } = trial;
    console.error(`${variant} ${skill} ${expect}: ${called ? "called" : "not called"}, ${seconds.toFixed(1)} s`);
  }
}
console.log(reportOf([...loadSaved<Trial>(file).values()]));
