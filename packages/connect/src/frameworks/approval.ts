import type { RunOptions } from "@skills/core";

/**
 * Run options that pass on a person's answer to the framework's question. A yes covers this one call, with the
 * workflow steps and nested calls that its author wrote. It does not cover what a model chooses inside the call,
 * which the person could not have foreseen.
 */
export function answerWith(approved: boolean | undefined, { onEvent }: RunOptions): RunOptions {
  let planned = false;
  return {
    onEvent(event) {
      planned ||= event.type === "skills.chosen";
      return onEvent?.(event);
    },
    approve({ reason }) {
      if (approved === undefined) throw new Error("The framework holds no approval for this call.");
      if (approved && (planned || reason !== undefined)) {
        throw new Error("A model chose this step, so the approval of the whole call does not cover it.");
      }
      return approved;
    },
  };
}
