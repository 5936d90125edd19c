import fc from "fast-check";
import { expect, it } from "vitest";
import { lockfileChanges } from "./lockfile.js";

type Graph = Record<string, string[]>;

const LIBRARIES = ["p", "@s/q", "r", "t"];
const mapValues = (names, valueOf) => Object.fromEntries(names.map(valueOf));

const WRITERS = {
  "pnpm-lock.yaml"(folders: Graph, libraries: Graph, versionOf) {
    const resolved = (name) => `${versionOf(name)}(peer@1.0.0)`;
    const importers = mapValues(Object.entries(folders), ([path, uses]) => [
      path,
      { dependencies: mapValues(uses, (name) => [name, { specifier: "^1.0.0", version: resolved(name) }]) },
    ]);
    const snapshots = mapValues(Object.entries(libraries), ([name, uses]) => [
      `${name}@${resolved(name)}`,
      { dependencies: mapValues(uses, (used) => [`alias-${used}`, `${used}@${resolved(used)}`]) },
    ]);
    const own = "---\nlockfileVersion: '9.0'\nimporters: {.: {}}\n---\n";
    return own + JSON.stringify({ lockfileVersion: "9.0", importers, snapshots });
  },
  "package-lock.json"(folders: Graph, libraries: Graph, versionOf) {
    const ranges = (uses) => ({ dependencies: mapValues(uses, (name) => [name, "^1.0.0"]) });
    const packages = {
      ...mapValues(Object.entries(folders), ([path, uses]) => [path, ranges(uses)]),
      ...mapValues(Object.entries(libraries), ([name, uses]) => [
        `node_modules/${name}`,
        { version: versionOf(name), ...ranges(uses) },
      ]),
    };
    return JSON.stringify({ lockfileVersion: 3, packages });
  },
};

it.each(Object.entries(WRITERS))("finds in %s exactly the folders that reach an updated library", (file, write) => {
  const graphOf = (names) => fc.record(mapValues(names, (name) => [name, fc.subarray(LIBRARIES, { maxLength: 2 })]));
  fc.assert(
    fc.property(
      graphOf(["skills/a", "skills/b"]),
      graphOf(LIBRARIES),
      fc.constantFrom(...LIBRARIES),
      (folders, libraries, updated) => {
        const before = write(folders, libraries, () => "1.0.0");
        const after = write(folders, libraries, (name) => (name === updated ? "1.1.0" : "1.0.0"));
        const reaches = (uses, steps) =>
          steps > 0 && uses.some((name) => name === updated || reaches(libraries[name], steps - 1));
        const expected = Object.keys(folders).filter((path) => reaches(folders[path], LIBRARIES.length));
        const found = [...lockfileChanges(file, before, after)].map(([path, chain]) => [path, chain[0]]);
        expect(found.sort()).toEqual(expected.map((path) => [path, `${updated}@1.1.0`]));
      },
    ),
  );
});

it("follows npm's nearest copy of a library", () => {
  const lock = (nested) =>
    JSON.stringify({
      packages: {
        "skills/a": { dependencies: { p: "^2.0.0" } },
        "skills/b": { dependencies: { p: "^1.0.0" } },
        "skills/a/node_modules/p": { version: nested },
        "node_modules/p": { version: "1.0.0" },
      },
    });
  expect([...lockfileChanges("package-lock.json", lock("2.0.0"), lock("2.1.0"))]).toEqual([["skills/a", ["p@2.1.0"]]]);
});
