import { expect, it } from "vitest";
import { folderWith } from "../../../../packages/core/test-support/folder.js";
import { registryUrl } from "./registry-url.js";
import { scopeSources } from "./scopes.js";

const [OWN, PUBLIC] = ["https://npm.example.com/", "https://npmjs.com/"];
const project = (npmrc: string): string => folderWith({ "package.json": "{}", ".npmrc": npmrc });

it("never takes the toolchain's scope from a public registry, or publishes it there", async () => {
  await expect(scopeSources(project(""), PUBLIC, ["@skills/a"])).rejects.toThrow("belongs to someone else");
  await expect(scopeSources(project(`@skills:registry=${PUBLIC}`), OWN, ["@acme/a"])).rejects.toThrow("someone else");
  expect(await scopeSources(project(`@skills:registry=${OWN}`), PUBLIC, ["@acme/a"])).toEqual({
    "@acme": PUBLIC,
    "@skills": OWN,
  });
});

it("refuses an address that holds a secret, without repeating it", () => {
  expect(registryUrl("https://npm.example.com/team")).toBe("https://npm.example.com/team/");
  for (const given of ["https://hunter2@npm.example.com", "https://npm.example.com?t=hunter2", "--hunter2"]) {
    expect(() => registryUrl(given)).toThrow(/^The registry(?!.*hunter2)/);
  }
});
