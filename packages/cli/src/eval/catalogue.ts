import type { Problem, Skill } from "@skills/core";
import { type Cases, readCases } from "@skills/insights";
import { casesFilesOf } from "@skills/insights/internal";
import type { Arguments } from "../arguments.js";
import { findSkills } from "../project/find-skills.js";
import { noteWarning } from "../print/problems.js";
import { readSettings } from "../settings/settings.js";
import type { Settings } from "../settings/fields.js";

export interface Catalogue extends Cases {
  settings: Settings;
  skills: Skill[];
}

/** The skills that `ask` would load, and their cases. It makes no runtime, so it needs no build and starts no server. */
export async function openCatalogue(given: Arguments): Promise<Catalogue> {
  const settings = await readSettings();
  const { skills, problems: unloaded } = await findSkills(given, settings);
  const { problems, ...cases } = await readCases(skills);
  // Cases that cannot run must not pass in silence. Any other broken skill is only one rival fewer.
  const hasCases = ({ file }: Problem): boolean => casesFilesOf(file).length > 0;
  for (const problem of unloaded) if (!hasCases(problem)) noteWarning(problem.message);
  return { settings, skills, ...cases, problems: [...unloaded.filter(hasCases), ...problems] };
}
