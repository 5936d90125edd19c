import type { Isolation } from "../isolation/setting.js";
import type { Catalogue } from "../registry/catalogue.js";
import type { ApprovalStore } from "../stores/approval-store.js";
import type { Store } from "../stores/store.js";
import type { TraceSink } from "../trace/recording.js";
import type { Clock } from "./clock.js";
import type { RunDefaults, RuntimeSettings } from "./options.js";

/** What all the tasks of one runtime share. */
export interface Services {
  catalogue: Catalogue;
  defaults: RunDefaults;
  config: NonNullable<RuntimeSettings["config"]>;
  /** The values in `config` that are named like secrets. */
  secrets: readonly string[];
  artifacts: Store;
  cache: Store;
  traces: TraceSink | undefined;
  approvals: ApprovalStore;
  isolation: Isolation | undefined;
  clock: Clock;
}
