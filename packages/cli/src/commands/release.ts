import { release } from "@skills/workspace/shipping";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { releaseText } from "../print/shipping.js";
import { shippingOptions } from "../repo/shipping-options.js";

export default async function releaseCommand(given: Arguments): Promise<Outcome> {
  const [mode, other] = (["version-only", "publish-only"] as const).filter((flag) => given.has(flag));
  if (other) throw new UsageError("Give --version-only or --publish-only. With neither, a release does both.");
  const result = await release(".", { ...(await shippingOptions(given)), skill: given.words[0], mode });
  return { result, text: releaseText(result, given.has("dry-run")) };
}
