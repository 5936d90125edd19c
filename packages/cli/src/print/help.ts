import type { CommandEntry } from "../command.js";
import { EVERYWHERE, type MenuFlags, toggle } from "../menu/flags.js";
import { MENU } from "../menu/menu.js";
import { columns, section } from "./layout.js";

/** The help for one command, or for all. */
export function helpText(command?: CommandEntry): string {
  return (command ? commandHelp(command) : overview()).join("\n\n");
}

function commandHelp({ usage, about, forms = [], flags }: CommandEntry): string[] {
  return [
    `Usage: agent-skills ${usage}`,
    `${about}.`,
    ...forms.map((form) => `${form.usage}\n  ${form.about}.`),
    flagTable({ ...flags, json: EVERYWHERE.json! }),
  ];
}

function overview(): string[] {
  const groups = Object.entries(MENU).map(([heading, commands]) =>
    table(
      heading,
      Object.values(commands).map(({ usage, about }) => [usage, about]),
    ),
  );
  return [
    "Usage: agent-skills COMMAND",
    ...groups,
    flagTable({ ...EVERYWHERE, version: { ...toggle("Print the version of agent-skills"), short: "v" } }),
  ];
}

function flagTable(flags: MenuFlags): string {
  const rows = Object.entries(flags).map(([name, { short, placeholder, multiple, about }]) => [
    [short && `-${short},`, `--${name}`, placeholder].filter(Boolean).join(" "),
    multiple ? `${about} (may be repeated)` : about,
  ]);
  return table("Flags", rows);
}

function table(heading: string, rows: string[][]): string {
  return section(`${heading}:`, columns(rows)).join("\n");
}
