import type { CommandEntry } from "../command.js";
import { CONNECTING } from "./connecting.js";
import { EVAL } from "./eval.js";
import { FREEZE } from "./freeze.js";
import { MCP } from "./mcp.js";
import { SERVE } from "./serve.js";
import { SCAFFOLDING, SHIPPING } from "./shipping.js";
import { SKILL_MD } from "./skill-md.js";
import { STUDIO } from "./studio.js";
import { TRACE } from "./trace.js";
import { USING } from "./using.js";
import { WRITING } from "./writing.js";

/** The commands, under the headings that the help shows. */
export const MENU: Record<string, Record<string, CommandEntry>> = {
  "Using skills": USING,
  "Writing skills": { ...SCAFFOLDING, ...WRITING },
  "Shipping skills": SHIPPING,
  "Learning from runs": { ...TRACE, ...EVAL, ...FREEZE, ...STUDIO },
  Connecting: { ...MCP, ...SERVE, ...CONNECTING, ...SKILL_MD },
};

export const COMMANDS: Record<string, CommandEntry> = Object.assign({}, ...Object.values(MENU));
