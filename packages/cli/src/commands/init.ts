import { applyInit, INSTALL_COMMAND, planInit } from "@skills/workspace/internal/shipping";
import manifest from "../../package.json" with { type: "json" };
import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { filesText } from "../print/shipping.js";

export default async function init(given: Arguments): Promise<Outcome> {
  const options = { scope: given.value("scope"), registry: given.value("registry"), cliVersion: manifest.version };
  const plan = await planInit(given.words[0] ?? ".", options);
  const dryRun = given.has("dry-run");
  if (!dryRun) await applyInit(plan);
  const text = [
    ...filesText(plan.files, dryRun),
    ...Object.entries(plan.sources).map(([scope, url]) => `${scope}/* installs from ${url} (see .npmrc).`),
    `\nNext, in ${plan.root}:`,
    `  ${INSTALL_COMMAND}`,
    "  npm start -- new DOMAIN/NAME",
  ];
  return { result: plan, text: text.join("\n") };
}
