import type { StepOutcome, Workbench } from "@skills/core";
import { memosIn } from "./history.js";
import { Repeats } from "./repeats.js";
import type { AgentSettings, Request } from "./request.js";
import { narrowTo } from "./scene.js";
import { openShelf, type Shelf } from "./shelf.js";
import { UrlGuard } from "./url-guard.js";

/** What one request works with. */
export interface Desk {
  request: string;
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
  const { request, history = [], scene } = given;
  const shelf = openShelf(workbench, await narrowTo(workbench, scene), settings);
  const ids = new Set(["inputs", "item"]);
  for (const [id, memo] of memosIn(history)) {
    workbench.restore(id, memo);
    ids.add(id);
  }
  let guard = guards.get(workbench.run);
  if (!guard) {
    guards.set(workbench.run, (guard = new UrlGuard(workbench.run, settings.allowDomains)));
    guard.begin(request, history);
  }
  return {
    request,
    workbench,
    shelf,
    guard,
    repeats: new Repeats(),
    stepwise: settings.stepwise ?? false,
    steps: [],
    ids,
  };
}
