// What `affected`, `test` and `build --since` need of the evals. It loads them only once there is something to rank.
import { readdirSync } from "node:fs";
import type { Affected, FindNeighbours, Workspace } from "@skills/workspace";
import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import type { Catalogue } from "./catalogue.js";

interface Routing {
  neighbours: FindNeighbours;
  /** Runs the skills' cases in the shortlist tier, against the baseline. Undefined if they have none. */
  check(skills: Affected["routing"]): Promise<Outcome | undefined>;
}

export function openRouting(given: Arguments, workspace: Workspace, opened?: Catalogue): Routing {
  async function catalogue(): Promise<Catalogue> {
    return (opened ??= await (await import("./catalogue.js")).openCatalogue(given));
  }
  return {
    async neighbours(edits) {
      const { skills, cases, settings } = await catalogue();
      const { routingNeighbours } = await import("@skills/insights");
      return routingNeighbours({ skills, cases, edits, shortlist: settings.agent?.shortlist });
    },
    async check(skills) {
      // With --skills the catalogue is not the one that the baseline was made with.
      if (given.values("skills").length > 0) return undefined;
      const members =
        skills === "all" ? [...workspace.skills.values()] : skills.map((name) => workspace.skills.get(name)!);
      if (!members.some(({ folder }) => readdirSync(folder).some((name) => /^eval\.ya?ml$/i.test(name))))
        return undefined;
      return (await import("./check-routing.js")).checkRouting(await catalogue(), skills);
    },
  };
}
