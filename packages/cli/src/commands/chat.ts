import { createInterface } from "node:readline";
import type { History } from "@skills/agent";
import { SkillError } from "@skills/core";
import { answerAloud } from "../running/answer-aloud.js";
import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { openAgent } from "../project/open-agent.js";
import { note, paint, print } from "../print/terminal.js";

export default async function chat(given: Arguments): Promise<Outcome> {
  const agent = await openAgent(given);
  let history: History = [];
  let failed = false;
  if (process.stdin.isTTY)
    note(paint("dim", "Ctrl+C stops an answer, /new starts afresh, and /exit or Ctrl+D leaves."));

  for await (const line of process.stdin.isTTY ? typedLines() : createInterface({ input: process.stdin })) {
    const request = line.trim();
    if (request === "/exit") break;
    if (request === "/new") history = [];
    if (request === "/new" || !request) continue;
    try {
      const scene = given.value("scene");
      const { result, text } = await answerAloud(given, (options) =>
        agent.ask(request, { ...options, history, scene }),
      );
      ({ history } = result);
      if (text && !given.has("json")) print(text);
    } catch (error) {
      if (!(error instanceof SkillError) || error.code === "invalid_options") throw error;
      // What ran before the failure stays known, so that "try again" does not do it twice.
      history = (error.details?.history as History | undefined) ?? history;
      note(`${paint("red", `Error (${error.code}):`)} `, error.message);
      failed = !process.stdin.isTTY;
      if (failed) break;
    }
  }
  return { result: { history }, text: "", failed };
}

/** Lets go of the terminal between lines, because an approval reads from it too. */
async function* typedLines(): AsyncGenerator<string> {
  let recalled: string[] = [];
  for (;;) {
    const terminal = createInterface({ input: process.stdin, output: process.stderr, history: recalled, prompt: "> " });
    const lines: string[] = [];
    terminal.on("history", (all: string[]) => (recalled = all));
    // Lines that are pasted together arrive together, and are one request.
    terminal.on(
      "line",
      (line) => lines.push(line) === 1 && setImmediate(() => (lines.push(terminal.line), terminal.close())),
    );
    terminal.prompt();
    await new Promise((resolve) => terminal.once("close", resolve));
    if (lines.length === 0) return note("");
    yield lines.join("\n");
  }
}
