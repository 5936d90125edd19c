import { canonicalJson, isRecord } from "../json.js";
import type { ChatReply } from "../model.js";
import { type Contract, issuesText } from "../schema/contract.js";
import type { JsonSchema } from "../schema/json-schema.js";
import { mend } from "../schema/mend.js";
import { findJson } from "./find-json.js";
import { withoutReasoning } from "./reasoning.js";

/** The one value that a reply holds, or what to tell the model about it. */
export async function readReply(
  { message, truncated }: ChatReply,
  contract: Contract,
  schema: JsonSchema,
  wantsText: boolean,
): Promise<{ value: unknown; slips: string[] } | { fault: string }> {
  if (truncated) return { fault: "The reply was cut off at the token limit, so it must be shorter." };
  const text = withoutReasoning(message.content).trim();
  if (!text) return { fault: "The reply was empty." };

  let fault: string | undefined;
  for (const candidates of [wantsText ? [text] : [], ...findJson(text)]) {
    const valid = new Map<string, { value: unknown; slips: string[] }>();
    for (const written of candidates) {
      // Only a record is mended, or any stray value in a reply could pass for a list of one.
      const { value: candidate, slips } =
        isRecord(written) && schema.type === "object" ? mend(written, schema) : { value: written, slips: [] };
      let { value, issues } = await contract(candidate, "drop");
      // An answer inside a wrapper loses every field, and must not pass as an empty one.
      const emptied =
        isRecord(candidate) && isRecord(value) && !Object.keys(candidate).some((key) => key in Object(value));
      if (emptied && issues.length === 0) ({ value, issues } = await contract(candidate, "refuse"));
      if (issues.length === 0) valid.set(canonicalJson(value), { value, slips });
      else fault ??= `The reply is not valid: ${issuesText(issues, "it")}`;
    }
    if (valid.size > 1) return { fault: "The reply held several JSON values, and it must hold only the answer." };
    for (const reading of valid.values()) return reading;
  }
  return { fault: fault ?? "The reply held no complete JSON." };
}
