import { type Caller, instructionsOf, type Listing, type Skill, SkillError } from "@skills/core";
import type { McpOptions } from "./options.js";

/** The served part of a runtime's catalogue, as it is at this moment. */
export interface Selection {
  /** Every skill that some caller might see. The same array until the catalogue changes. */
  candidates(): readonly Skill[];
  /** Less what the runtime's `allow` and `disabled` rule out. */
  list(caller: Caller | undefined): Promise<Listing[]>;
  /** It leaves those two rules to the run. */
  get(name: string, caller: Caller | undefined): Listing | undefined;
}

export function createSelection({ runtime, skills, safety, approved }: McpOptions): Selection {
  for (const [option, names] of Object.entries({ skills, approved })) {
    if (typeof names !== "string") continue;
    throw new SkillError("invalid_options", `${option} is text, but must be a list of names, as in ["${names}"].`);
  }
  const named = Array.isArray(skills) ? new Set(skills.map((name) => runtime.get(name).name)) : undefined;
  const serves = (listing: Listing, caller: Caller | undefined): boolean =>
    typeof skills !== "function" || skills(listing, caller) === true;

  let known: { all: readonly Listing[]; byName: Map<string, Listing>; candidates: Skill[] } | undefined;
  function current(): NonNullable<typeof known> {
    const all = runtime.list({ safety });
    if (known?.all === all) return known;
    const chosen = all.filter(({ skill }) => named?.has(skill.name) ?? (skills || !instructionsOf(skill)?.manualOnly));
    const byName = new Map(chosen.map((listing) => [listing.skill.name, listing]));
    return (known = { all, byName, candidates: chosen.map(({ skill }) => skill) });
  }

  const hidden = [...(named ?? [])].find((name) => !current().byName.has(name));
  if (hidden) {
    const fix = "Leave it out, or serve at the level confirm.";
    throw new SkillError("invalid_options", `${hidden} may have side effects, and the server is read-only. ${fix}`);
  }
  function get(name: string, caller: Caller | undefined): Listing | undefined {
    const listing = current().byName.get(name);
    return listing && serves(listing, caller) ? listing : undefined;
  }
  return {
    candidates: () => current().candidates,
    list: async (caller) => (await runtime.visible({ caller, safety })).filter(({ skill }) => get(skill.name, caller)),
    get,
  };
}
