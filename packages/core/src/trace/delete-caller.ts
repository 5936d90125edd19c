import { type Caller, callerId } from "../caller.js";
import type { ApprovalStore } from "../stores/approval-store.js";
import { keyPrefix, type Store } from "../stores/store.js";
import type { TraceStore } from "./store.js";

export interface CallerStores {
  traces?: Pick<TraceStore, "deleteCaller">;
  artifacts?: Store;
  cache?: Store;
  approvals?: ApprovalStore;
}

/** The stores by name. `unable` are those that have no `deleteAll`, and still hold what they held. */
export interface Deletion {
  deleted: (keyof CallerStores)[];
  unable: (keyof CallerStores)[];
}

/** Deletes one caller's traces, summaries, artifacts, cached results and paused runs. After a failure, call it again. */
export async function deleteCallerRecords(caller: Caller | undefined, stores: CallerStores): Promise<Deletion> {
  const prefix = keyPrefix(callerId(caller));
  const deletion: Deletion = { deleted: [], unable: [] };
  // Paused runs go first, so that none resumes and writes the rest again.
  for (const name of ["approvals", "artifacts", "cache"] as const) {
    const store = stores[name];
    await store?.deleteAll?.(prefix);
    if (store) deletion[store.deleteAll ? "deleted" : "unable"].push(name);
  }
  await stores.traces?.deleteCaller(caller);
  if (stores.traces) deletion.deleted.push("traces");
  return deletion;
}
