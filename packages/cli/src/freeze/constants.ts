import { createInterface } from "node:readline";
import { clip, tryParse } from "@skills/core/internal";
import type { Frozen } from "@skills/insights";
import type { Arguments } from "../arguments.js";
import { isInteractive, isYes, note } from "../print/terminal.js";

/** The inputs that the user confirms as constants: by flag or, with none, at the terminal. */
export async function constantsOf(given: Arguments, { workflow, inputs }: Frozen): Promise<Record<string, unknown>> {
  const flags = given.values("constant").map((flag): [string, unknown] => {
    const [name = "", text] = flag.split(/=(.*)/s);
    return [name, Object(workflow.inputs.properties?.[name]).type === "string" ? text : jsonOrText(text)];
  });
  if (flags.length > 0 || given.has("json") || !isInteractive()) return Object.fromEntries(flags);

  const terminal = createInterface({ input: process.stdin, terminal: false });
  const answers = terminal[Symbol.asyncIterator]();
  for (const { name, always } of inputs.filter((input) => input.always !== undefined)) {
    note("", `Every run gave ${name} as ${clip(JSON.stringify(always), 4000)}`);
    process.stderr.write("Write that into the workflow as a constant? [y/N] ");
    if (isYes((await answers.next()).value)) flags.push([name, undefined]);
  }
  terminal.close();
  return Object.fromEntries(flags);
}

function jsonOrText(text: string | undefined): unknown {
  const value = tryParse(text ?? "");
  return value === undefined ? text : value;
}
