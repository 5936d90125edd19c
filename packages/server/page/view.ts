import type { ProjectView } from "../src/studio/views.js";
import type { Route } from "./lib/route.js";

export interface ViewProps extends Route {
  project: ProjectView;
}
