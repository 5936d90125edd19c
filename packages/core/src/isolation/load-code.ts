import type { Frame } from "../run/frame.js";
import { PARTS } from "../skill.js";
import { isIsolated } from "./setting.js";
import { type Code, codeOf } from "./uses.js";

/** The code of the skill that this frame is for, wherever it runs. Undefined if it has none. */
export async function loadCode(frame: Frame): Promise<Code | undefined> {
  const { skill } = frame.owner!.entry;
  const { executor } = skill[PARTS];
  if (!executor) return undefined;
  if (!isIsolated(skill, frame.task.services.isolation)) return codeOf(await executor());
  return (await import("./start-process.js")).codeInNewProcess(frame);
}
