import type { Arguments } from "./arguments.js";
import type { MenuFlags } from "./menu/flags.js";

export interface Outcome {
  /** What `--json` prints. */
  result: unknown;
  /** What is printed otherwise. */
  text: string;
  failed?: boolean;
}

/** One file in commands/. It may write progress to standard error, and leaves standard output to `main`. */
type Command = (given: Arguments) => Promise<Outcome>;

export interface CommandEntry {
  usage: string;
  about: string;
  flags: MenuFlags;
  /** The most words that may follow the command. Absent, the command checks its own arguments. */
  words?: number;
  /** The forms of a command that has several, for its own help. */
  forms?: readonly Pick<CommandEntry, "usage" | "about">[];
  load(): Promise<{ default: Command }>;
}
