import { instructionsOf, isRecord, type Listing, type Skill, SkillError, type Workbench } from "@skills/core";

/** A part of the catalogue. A skill is in it if it has one of the tags, or one of the domains, or is named. */
export interface Scene {
  tags?: readonly string[];
  domains?: readonly string[];
  skills?: readonly string[];
  /** Added to the system prompt. */
  instructions?: string;
}

const LISTS = ["tags", "domains", "skills"] as const;
/** By the runtime's list, which stays the same until its skills change. */
const hasManual = new WeakMap<readonly Listing[], boolean>();

/** A slip here must not quietly widen a scene, so it is checked even though it is typed. */
export function sceneOf(given: string | Scene, scenes: Readonly<Record<string, Scene>> = {}): Scene {
  if (typeof given === "string" && !Object.hasOwn(scenes, given)) {
    const known = Object.keys(scenes).join(", ") || "none";
    throw new SkillError("invalid_options", `There is no scene "${given}". Known scenes: ${known}.`);
  }
  const scene: unknown = typeof given === "string" ? scenes[given] : given;
  const isList = (value: unknown): boolean => Array.isArray(value) && value.every((item) => typeof item === "string");
  const isField = ([key, value]: [string, unknown]): boolean =>
    value === undefined ||
    (key === "instructions" ? typeof value === "string" : LISTS.some((list) => list === key) && isList(value));
  if (!isRecord(scene) || !Object.entries(scene).every(isField) || !LISTS.some((list) => scene[list])) {
    const form = 'lists of tags, domains or skills, as in { domains: ["research"] }, and perhaps instructions';
    throw new SkillError("invalid_options", `The scene ${JSON.stringify(given)} must hold only ${form}.`);
  }
  return scene;
}

export function membership(scene: Scene): (skill: Skill) => boolean {
  const [tags, domains, names] = LISTS.map((list) => new Set(scene[list]?.map((word) => word.toLowerCase())));
  return ({ name, domain = "", tags: own = [] }) =>
    names!.has(name) || domains!.has(domain.toLowerCase()) || own.some((tag) => tags!.has(tag.toLowerCase()));
}

export type Offered = Awaited<ReturnType<Workbench["visible"]>>;

/** Leaves a scene's skills on offer. With no scene, it leaves all but those that a model may not pick by itself. */
export async function narrowTo(workbench: Workbench, scene: Scene | undefined): Promise<Offered> {
  if (!scene) {
    // Most catalogues have none, and an offer that is not narrowed is quicker to list.
    const offered = await workbench.visible();
    const { all } = offered;
    if (!hasManual.has(all)) hasManual.set(all, !all.every(({ skill }) => mayPick(skill)));
    if (!hasManual.get(all)) return offered;
  }
  workbench.narrow(scene ? membership(scene) : mayPick);
  return workbench.visible();
}

function mayPick(skill: Skill): boolean {
  return !instructionsOf(skill)?.manualOnly;
}
