import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { Context } from "../context.js";
import { notLoaded } from "../errors.js";
import { LIMITS } from "../limits.js";
import { readPackageJson } from "../load/package-json.js";
import { type Frame, outwardFrom } from "../run/frame.js";
import { Slots } from "../run/slots.js";
import { PARTS, type Skill } from "../skill.js";
import { Isolate } from "./isolate.js";
import type { Code } from "./uses.js";

/** Milliseconds in which the skill must show that it is not stuck, or its cleanups are given up. */
const ANSWER_WITHIN = 500;
const ENTRY = "@skills/core/isolated-process";

const slots = new Slots();
const processes = { free: LIMITS.isolatedAtOnce };

/** Loads a skill's code in a new process, which ends with the frame, so that no global outlives the attempt. */
export async function codeInNewProcess(frame: Frame): Promise<Code> {
  const { skill } = frame.owner!.entry;
  const module = moduleOf(skill);
  // The wait for a free place is not the skill's time.
  const isolate = await startIsolate(frame, module).finally(frame.scope.pause());
  await isolate.order("load").catch((cause: unknown) => Promise.reject(notLoaded(skill, cause)));

  async function clean(cleanup: unknown): Promise<void> {
    const stuck = setTimeout(() => isolate.stop(), ANSWER_WITHIN);
    await isolate.order("ping").finally(() => clearTimeout(stuck));
    await isolate.order("cleanup", cleanup);
  }
  return ((use, ...args) => {
    if (use === "execute") (args[1] as Context).defer = (cleanup) => frame.defer(() => clean(cleanup));
    return isolate.order(use, ...args);
  }) as Code;
}

function startIsolate(frame: Frame, module: string): Promise<Isolate> {
  const call = frame.owner!;
  // A call that an isolated skill waits for must not wait for that skill's place.
  const pool = [...outwardFrom(call.from.owner)].some(({ isolated }) => isolated) ? { free: 1 } : processes;
  call.isolated = true;
  return new Promise((resolve, reject) => {
    async function live(): Promise<void> {
      frame.scope.throwIfEnded();
      const isolate = new Isolate(call.entry.skill, module, entryFile(call.entry.skill));
      frame.defer(() => isolate.stop());
      resolve(isolate);
      await isolate.exited;
    }
    slots.hold(pool, frame.scope, live).catch(reject);
  });
}

function entryFile(skill: Skill): string {
  try {
    return createRequire(import.meta.url).resolve(ENTRY);
  } catch {
    throw notLoaded(skill, "With isolation: worker, @skills/core must be left out of your bundle.");
  }
}

function moduleOf(skill: Skill): string {
  const { home } = skill[PARTS];
  if (home && "file" in home) return home.file;
  // In a bundle, the entry's address is the host's own file.
  const folder = home?.entry?.startsWith("file:") && fileURLToPath(new URL("..", home.entry));
  const { name, version } =
    folder && existsSync(`${folder}package.json`) ? readPackageJson(folder) : { name: "", version: "" };
  if (`${name}@${version}` === skill.source) return new URL("execute.js", home!.entry).href;
  const fix = "Load it from a folder, or from a package that is left out of your bundle.";
  throw notLoaded(skill, `With isolation: worker, its code must be a file of its own. ${fix}`);
}
