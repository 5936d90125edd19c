import { createRuntime, isRecord } from "@skills/core";
import { triage } from "@skills/insights";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { printable } from "../print/terminal.js";
import { traceText } from "../print/trace-tree.js";
import { triageText } from "../print/trace-triage.js";
import { findRun, openStores } from "./find-run.js";

export default async function show(given: Arguments): Promise<Outcome> {
  const { traces, artifacts } = await openStores();
  const ref = given.value("artifact");
  if (ref) {
    const result = await createRuntime({ skills: [], stores: { artifacts } }).artifact(ref, given.value("caller"));
    return { result, text: JSON.stringify(result, null, 2) };
  }
  const options = { expect: given.value("expect")?.replaceAll("-", "_"), expectInput: expectedInput(given) };
  const trace = await findRun(traces, given);
  const found = triage(trace, options);
  const text = [traceText(trace, given.has("payloads")), triageText(found, trace, options.expect)].join("\n\n");
  return { result: { ...trace, triage: found }, text: printable(text) };
}

function expectedInput(given: Arguments): Record<string, unknown> | undefined {
  const text = given.value("expect-input");
  if (text === undefined) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    if (isRecord(value)) return value;
  } catch {
    // The message below covers both slips.
  }
  throw new UsageError(`--expect-input must be a JSON object, such as '{"city": "Oslo"}'.`);
}
