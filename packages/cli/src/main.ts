import manifest from "../package.json" with { type: "json" };
import { readArguments, refuseExtras, UsageError } from "./arguments.js";
import { closeAll } from "./closing.js";
import { EVERYWHERE } from "./menu/flags.js";
import { COMMANDS } from "./menu/menu.js";
import { helpText } from "./print/help.js";
import { note, paint, print } from "./print/terminal.js";

/** Runs one command line, and returns the exit code: 0 for success, 1 for failure, 2 for wrong usage. */
export async function main(args: string[]): Promise<number> {
  const json = args.includes("--json") || args.includes("--json=true");
  try {
    const name = args.find(
      (arg, at) => !arg.startsWith("-") && !["--skills", "--safety", "--scene"].includes(args[at - 1] ?? ""),
    );
    if (name === "help") return await main([...args.toSpliced(args.indexOf(name), 1), "--help"]);
    if (name === undefined) {
      if (args.includes("--version") || args.includes("-v")) print(manifest.version);
      else if (args.length === 0 || args.includes("--help") || args.includes("-h")) print(helpText());
      else throw new UsageError("Give a command. See agent-skills --help.");
      return 0;
    }
    if (!Object.hasOwn(COMMANDS, name)) {
      const { suggest } = await import("@skills/core/internal");
      throw new UsageError(
        `There is no command "${name}".${suggest(name, Object.keys(COMMANDS))} See agent-skills --help.`,
      );
    }
    const command = COMMANDS[name]!;
    const given = readArguments(args, { ...EVERYWHERE, ...command.flags });
    if (given.has("help")) {
      print(helpText(command));
      return 0;
    }
    if (command.words !== undefined) refuseExtras(given, command.words, `Usage: agent-skills ${command.usage}`);

    const { result, text, failed } = await (await command.load()).default(given);
    if (json) printJson(result);
    else if (text) print(text);
    return failed ? 1 : 0;
  } catch (thrown) {
    const error = thrown instanceof UsageError ? thrown : (await import("@skills/core/internal")).toSkillError(thrown);
    if (json) printJson({ error });
    else note(`${paint("red", `Error (${error.code}):`)} `, error.message);
    return error instanceof UsageError ? 2 : 1;
  } finally {
    await closeAll();
  }
}

function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}
