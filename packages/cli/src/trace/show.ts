import { createRuntime, isRecord, SkillError, type Trace, type TraceStore } from "@skills/core";
import { tryParse } from "@skills/core/internal";
import { triage } from "@skills/insights";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { FILTERS } from "../menu/trace.js";
import { printable } from "../print/terminal.js";
import { traceText } from "../print/trace-tree.js";
import { triageText } from "../print/trace-triage.js";
import { filterOf } from "./filter.js";
import { findRun, openStores, whyNone } from "./find-run.js";

export default async function show(given: Arguments): Promise<Outcome> {
  const { traces, artifacts } = await openStores();
  const ref = given.value("artifact");
  if (ref) {
    const result = await createRuntime({ skills: [], stores: { artifacts } }).artifact(ref, given.value("caller"));
    return { result, text: JSON.stringify(result, null, 2) };
  }
  const options = { expect: given.value("expect")?.replaceAll("-", "_"), expectInput: expectedInput(given) };
  const trace = await chosenRun(traces, given);
  const found = triage(trace, options);
  const text = [traceText(trace, given.has("payloads")), triageText(found, trace, options.expect)].join("\n\n");
  return { result: { ...trace, triage: found }, text: printable(text) };
}

async function chosenRun(traces: TraceStore, given: Arguments): Promise<Trace> {
  const filter = Object.keys(FILTERS).find((flag) => given.value(flag) !== undefined);
  if (!filter) return findRun(traces, given);
  if (given.words[0] !== "last") throw new UsageError(`--${filter} goes with last, or with no id at all.`);
  const [run] = await traces.list({ ...filterOf(given), limit: 1 });
  if (!run) throw new SkillError("not_found", await whyNone(traces, given));
  return traces.read(run.traceId, run.caller);
}

function expectedInput(given: Arguments): Record<string, unknown> | undefined {
  const text = given.value("expect-input");
  if (text === undefined) return undefined;
  const value = tryParse(text);
  if (isRecord(value)) return value;
  throw new UsageError(`--expect-input must be a JSON object, such as '{"city": "Oslo"}'.`);
}
