import type { RunEvent } from "@skills/core";
import { paint, printable } from "./terminal.js";

export interface Progress {
  onEvent(event: RunEvent): void;
  /** Writes a piece of the answer to standard output, in place of the line. */
  say(text: string): void;
  /** Clears the line and holds it back while `work` uses the terminal. */
  suspend<T>(work: () => Promise<T>): Promise<T>;
}

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const CLEAR_LINE = "\r\u001b[K";

/** One line on standard error, redrawn in place, that says what is running. It shows only on a terminal. */
export function createProgress(): Progress {
  const running = new Map<number, string>();
  let timer: NodeJS.Timeout | undefined;
  let speaking = false;
  let [started, frame] = [0, 0];

  function draw(): void {
    const what = [...running.values()].join(" › ") || "thinking";
    const line = `${SPINNER[frame++ % SPINNER.length]} ${((Date.now() - started) / 1000).toFixed(1)} s  ${what}`;
    process.stderr.write(CLEAR_LINE + paint("dim", line.slice(0, (process.stderr.columns || 80) - 1)));
  }
  function endSpeech(): void {
    if (speaking) process.stdout.write("\n");
    speaking = false;
  }
  function start(): void {
    endSpeech();
    if (process.stderr.isTTY) timer ??= setInterval(draw, 100).unref();
  }
  function stop(): void {
    if (timer) process.stderr.write(CLEAR_LINE);
    timer = void clearInterval(timer);
  }

  return {
    onEvent(event) {
      if (event.type === "step.start") {
        running.set(event.step, event.skill);
        if (speaking) start();
      } else if (event.type === "step.end") running.delete(event.step);
      else if (event.type === "run.end") {
        stop();
        endSpeech();
      } else if (event.type === "run.start") {
        started = event.at;
        start();
      }
    },
    say(text) {
      stop();
      speaking = true;
      process.stdout.write(printable(text));
    },
    suspend(work) {
      stop();
      return work().finally(start);
    },
  };
}
