import type { CommandEntry } from "../command.js";
import { MENU } from "../menu/menu.js";
import { columns, section } from "./layout.js";

/** The flags that several commands share. A command's own are in its usage. */
const FLAGS: Record<string, [usage: string, about: string]> = {
  skills: ["--skills DIR", "Use only the skills in this folder (may be repeated)"],
  safety: ["--safety LEVEL", "open, confirm (the default) or read-only"],
  yes: ["--yes", "Approve every side effect"],
  pause: ["--pause", "Save the run at an approval, to resume it later"],
  scene: ["--scene NAME", "Use only the skills of this scene in the settings"],
  json: ["--json", "Print the result, or the error, as JSON"],
};

/** The help for one command, or for all. */
export function helpText(command?: CommandEntry): string {
  const flags = Object.entries(FLAGS).filter(([name]) => !command || name === "json" || name in command.flags);
  const groups = Object.entries(MENU).map(([heading, commands]) =>
    table(
      heading,
      Object.values(commands).map(({ usage, about }) => [usage, about]),
    ),
  );
  const head = command
    ? [
        `Usage: agent-skills ${command.usage}`,
        `${command.about}.`,
        ...(command.forms ?? []).map(({ usage, about }) => `${usage}\n  ${about}.`),
      ]
    : ["Usage: agent-skills COMMAND", ...groups];
  return [
    ...head,
    table(
      "Flags",
      flags.map(([, row]) => row),
    ),
  ].join("\n\n");
}

function table(heading: string, rows: string[][]): string {
  return section(`${heading}:`, columns(rows)).join("\n");
}
