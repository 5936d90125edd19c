import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { inProcess } from "../../test-support/in-process.js";
import { folderWith } from "../../test-support/index.js";
import { helpText } from "../print/help.js";
import { COMMANDS } from "./menu.js";

const flagsIn = (text: string): string[] => [...text.matchAll(/--([a-z][a-z-]*)/g)].map((match) => match[1]!);

test.each(Object.entries(COMMANDS))("the help of %s names the flags that it takes, and no other", (_name, command) => {
  expect(new Set(flagsIn(helpText(command)))).toEqual(new Set([...Object.keys(command.flags), "json"]));
});

test("a flag that two commands share by name has each one's own meaning", () => {
  expect(helpText(COMMANDS.ask)).toMatch(/--scene NAME +Use only/);
  expect(helpText(COMMANDS.recommend)).toMatch(/--scene NAME +Write/);
  expect(helpText(COMMANDS.trace)).toMatch(/-y, --yes +Save or delete/);
});

test.each([
  ["help", helpText()],
  ["help release", helpText(COMMANDS.release)],
  ["release -h", helpText(COMMANDS.release)],
  ["-v", manifest.version],
])("answers agent-skills %s", async (line, text) => {
  expect(await inProcess(folderWith({}), line.split(" "))).toMatchObject({ code: 0, stdout: `${text}\n` });
});
