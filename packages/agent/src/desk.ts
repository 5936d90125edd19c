import type { StepOutcome, Workbench } from "@skills/core";
import { Repeats } from "./repeats.js";
import type { AgentSettings, Request } from "./request.js";
import { membership } from "./scene.js";
import { openShelf, type Shelf } from "./shelf.js";
import { UrlGuard } from "./url-guard.js";

/** What one request works with. */
export interface Desk {
  workbench: Workbench;
  shelf: Shelf;
  guard: UrlGuard;
  repeats: Repeats;
  stepwise: boolean;
  /** Grows as steps end, so that a run which fails can still say what it did. */
  steps: StepOutcome[];
  /** The step ids given out so far. */
  ids: Set<string>;
}

/** Sub-agents share their parent's guard: a model may have written their request. */
const guards = new WeakMap<object, UrlGuard>();

export async function setUpDesk(workbench: Workbench, given: Request, settings: AgentSettings): Promise<Desk> {
  const { history = [], scene } = given;
  if (scene) workbench.narrow(membership(scene));
  const shelf = await openShelf(workbench, settings);
  const ids = new Set(["inputs", "item"]);
  for (const [id, memo] of history.flatMap(({ carried }) => carried?.steps ?? [])) {
    workbench.restore(id, memo);
    ids.add(id);
  }
  if (!guards.has(workbench.run)) guards.set(workbench.run, guardFor(workbench, given, settings));
  const guard = guards.get(workbench.run)!;
  return { workbench, shelf, guard, repeats: new Repeats(), stepwise: settings.stepwise ?? false, steps: [], ids };
}

function guardFor({ run }: Workbench, { request, history = [] }: Request, { allowDomains }: AgentSettings): UrlGuard {
  const guard = new UrlGuard(run, allowDomains);
  guard.trust(request);
  let results: string[] = [];
  for (const { role, content, carried } of history) {
    if (role === "user") guard.trust(content);
    else if (role === "tool") results.push(content);
    if (!carried) continue;
    guard.trust(carried.trustedUrls ?? results);
    run.readPrivate ||= carried.trustedUrls !== undefined;
    results = [];
  }
  return guard;
}
