import type { CommandEntry } from "../command.js";
import { CONNECTING } from "./connecting.js";
import { SCAFFOLDING, SHIPPING } from "./shipping.js";
import { USING } from "./using.js";
import { WRITING } from "./writing.js";

/** The commands, under the headings that the help shows. */
export const MENU: Record<string, Record<string, CommandEntry>> = {
  "Using skills": USING,
  "Writing skills": { ...SCAFFOLDING, ...WRITING },
  "Shipping skills": SHIPPING,
  Connecting: CONNECTING,
};

export const COMMANDS: Record<string, CommandEntry> = Object.assign({}, ...Object.values(MENU));
