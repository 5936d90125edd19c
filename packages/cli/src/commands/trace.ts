import { createRuntime } from "@skills/core";
import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { traceText } from "../print/trace-tree.js";
import { openState } from "../state.js";

export default async function trace(given: Arguments): Promise<Outcome> {
  const { traces, ...stores } = openState();
  const ref = given.value("artifact");
  if (ref) {
    const result = await createRuntime({ skills: [], stores }).artifact(ref);
    return { result, text: JSON.stringify(result, null, 2) };
  }
  const result = await traces.read(given.words[0] ?? "last");
  return { result, text: traceText(result) };
}
