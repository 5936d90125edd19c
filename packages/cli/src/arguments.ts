import { parseArgs } from "node:util";

export type Flags = Record<string, { type: "string" | "boolean"; multiple?: boolean; short?: string }>;

const FLAG = /^(--|-[a-z]|--[\p{L}\p{N}_][^\s=]*(=.*)?)$/isu;

/** Wrong usage, which exits with 2. */
export class UsageError extends Error {
  readonly code = "usage";

  toJSON(): { code: string; message: string } {
    return { code: this.code, message: this.message };
  }
}

export interface Arguments {
  /** What follows the command, flags aside. */
  words: string[];
  /** The last value of a flag, and all its values. A flag that takes none gives `true`. */
  value(flag: string): string | undefined;
  values(flag: string): string[];
  has(flag: string): boolean;
  /** The flags that were given but are not known. */
  unknown: string[];
  /** One of them came before the first word, which may therefore be its value. */
  unknownFirst: boolean;
  /** Reads the same arguments again, now that more flags are known. */
  withFlags(more: Flags): Arguments;
}

export function readArguments(args: string[], options: Flags): Arguments {
  // Strict parsing would refuse `--offset -5`, and `run` learns its flags only from the skill.
  // A mark hides the dash of text such as `- buy milk`, which would be read as the flags -b, -u, -y.
  const marked = args.map((arg) => (arg.startsWith("-") && !FLAG.test(arg) ? `\0${arg}` : arg));
  const { tokens } = parseArgs({ args: marked, options, strict: false, tokens: true });
  const [words, unknown, given] = [[] as string[], [] as string[], new Map<string, string[]>()];
  let unknownFirst = false;
  for (const [at, token] of tokens.entries()) {
    const before = tokens[at - 1];
    if (token.kind === "positional") {
      const switched = before?.kind === "option" && before.value === undefined && /^(true|false)$/.test(token.value);
      if (switched) given.set(before.name, [token.value]);
      else words.push(token.value.replace("\0", ""));
    } else if (token.kind === "option") {
      if (!Object.hasOwn(options, token.name)) {
        unknown.push(token.rawName);
        unknownFirst ||= words.length < 2;
      } else if (
        options[token.name]!.type === "string" &&
        (token.value === undefined || (!token.inlineValue && FLAG.test(token.value)))
      ) {
        throw new UsageError(
          `${token.rawName} needs a value. For one that looks like a flag, write ${token.rawName}=VALUE.`,
        );
      }
      given.set(token.name, [...(given.get(token.name) ?? []), token.value?.replace("\0", "") ?? "true"]);
    }
  }
  const value = (flag: string): string | undefined => given.get(flag)?.at(-1);
  return {
    words: words.slice(1),
    unknown,
    unknownFirst,
    value,
    values: (flag) => given.get(flag) ?? [],
    has(flag) {
      // `--yes=no` must never approve.
      if (![undefined, "true", "false"].includes(value(flag)))
        throw new UsageError(`--${flag} takes no value but true or false.`);
      return value(flag) === "true";
    },
    withFlags: (more) => readArguments(args, { ...more, ...options }),
  };
}

/** Throws for an unknown flag, or more than `most` words. */
export function refuseExtras({ words, unknown }: Arguments, most: number, hint: string): void {
  if (unknown.length > 0) throw new UsageError(`There is no flag ${unknown[0]}. ${hint}`);
  if (words.length > most) throw new UsageError(`"${words[most]}" is one argument too many. ${hint}`);
}

export function countOf(given: Arguments, flag: string): number | undefined {
  const text = given.value(flag);
  if (text === undefined) return undefined;
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new UsageError(`--${flag} is "${text}", but must be a whole number above 0.`);
}
