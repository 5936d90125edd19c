import { failCases } from "@skills/core/testing";
import skill from "@skills/resolve-recipients";
import { expect, it } from "vitest";

const groups = {
  Team: ["ann@example.org", "design"],
  design: "bo@example.org, team",
  张伟: "Wei <wei@example.org>",
  nobody: [],
};
const resolve = async (input, settings = { groups }) =>
  (await skill.run(input, { config: { resolve_recipients: settings } })).output;

it.each(["team", "The Team", "our whole team", "ｔｅａｍ", "团队", "我们团队"])(
  "finds the team by %j",
  async (name) => {
    expect(await resolve({ to: [name] })).toEqual({ to: ["ann@example.org", "bo@example.org"], cc: [] });
  },
);

it("splits lists, drops display names, and gives each address once", async () => {
  const to = ['"Okafor, Ann" <ANN@example.org>; 张伟', "boss@example.org <eve@example.com>"];
  expect(await resolve({ to, cc: ["team"] })).toEqual({
    to: ["ANN@example.org", "wei@example.org", "eve@example.com"],
    cc: ["bo@example.org"],
  });
});

it.each([
  ["设计组和张伟", ["d@example.org", "wei@example.org"]],
  ["the design team, 张伟, and a@example.org", ["d@example.org", "wei@example.org", "a@example.org"]],
  ["mailto:a@example.org b@example.org。", ["a@example.org", "b@example.org"]],
])("reads %j as people write it", async (text, to) => {
  const book = { design: "d@example.org", 设计: "design", 张伟: groups.张伟 };
  expect((await resolve({ to: [text] }, { groups: book })).to).toEqual(to);
});

it.each([
  ["张和平", /"张和平" is neither/],
  ["发给a@example.org", /neither one address/],
  ["tea", /Do not guess.*Known names: Team, design, 张伟/],
  ["constructor", /Do not guess/],
  ["nobody", /no address/],
])("guesses nothing for %j", async (name, message) => {
  await expect(resolve({ to: [name] })).rejects.toMatchObject({
    code: "not_found",
    message: expect.stringMatching(message),
  });
});

it.each([
  [{ team: ["ann@example.org"] }, /team is not a setting/],
  [{ groups: ["ann@example.org"] }, /no names/],
  [{ groups: { team: null } }, /team is not a list/],
  [{ groups: { team: [], "The team": [] } }, /same name/],
])("names the fault in %j", async (settings, message) => {
  await expect(resolve({ to: ["team"] }, settings)).rejects.toThrow(message);
});

const config = { resolve_recipients: { groups } };
it.for(failCases(skill, { input: { to: ["team"], cc: ["张伟"] }, config }))("survives $name", async ({ run }) => {
  await expect(run()).resolves.toBeUndefined();
});
