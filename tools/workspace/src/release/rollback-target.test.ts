import { expect, it } from "vitest";
import type { Member } from "../graph/member.js";
import { chooseTarget } from "./rollback-target.js";
import type { Shipment } from "./shipment.js";

/** `history` lists the releases in order, with ! after a deprecated one. The last is the current one. */
function choose(history: string, wanted?: string): ReturnType<typeof chooseTarget> {
  const versions = history.replaceAll("!", "").split(" ");
  const registry = {
    published: async () => ({ versions, latest: versions.at(-1) }),
    version: async (_: string, version: string) => ({
      deprecated: history.includes(`${version}!`) ? "Bad." : undefined,
    }),
  };
  const shipment = { registry, tagged: new Map([["@a/b", versions.toSorted()]]) } as unknown as Shipment;
  return chooseTarget(shipment, { name: "@a/b", packageJson: { version: versions.at(-1) } } as Member, wanted);
}

it.each([
  ["1.0.0 1.1.0", undefined, "1.0.0", "1.1.1", ["1.1.0"]],
  ["1.0.0 1.1.0 1.2.0", "1.0.0", "1.0.0", "1.2.1", ["1.1.0", "1.2.0"]],
  ["1.0.0 1.1.0! 1.1.1 1.2.0", undefined, "1.1.1", "1.2.1", ["1.2.0"]],
  ["1.4.0 2.0.0", undefined, "1.4.0", "1.4.0", ["2.0.0"]],
  ["1.4.0 2.0.0! 3.0.0", undefined, "1.4.0", "1.4.0", ["2.0.0", "3.0.0"]],
  ["1.4.0 2.0.0! 1.5.0", undefined, "1.4.0", "1.5.1", ["1.5.0"]],
  ["1.0.0 1.1.0 2.0.0", "1.0.0", "1.0.0", "1.1.1", ["1.1.0", "2.0.0"]],
  ["0.1.0 0.2.0", undefined, "0.1.0", "0.1.0", ["0.2.0"]],
])("after %s, asked for %s, restores %s as %s", async (history, wanted, restored, version, withdrawn) => {
  expect(await choose(history, wanted)).toEqual({ restored, version, withdrawn });
});

it.each([
  ["1.0.0", undefined, "no good release"],
  ["1.0.0 1.1.0", "1.1.0", "It has: 1.0.0"],
  ["1.0.0 1.1.0", "--force", "It has: 1.0.0"],
  ["1.0.0! 1.1.0", "1.0.0", "is deprecated"],
])("after %s, refuses %s", async (history, wanted, message) => {
  await expect(choose(history, wanted)).rejects.toThrow(message);
});
