import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { agentSkills, folderWith } from "../../test-support/index.js";

const SETTINGS = "safety:  open # ours\n";
const project = (): string =>
  folderWith({
    "agent-skills.yaml": SETTINGS,
    "skills/weather/SKILL.yaml": "name: weather\ndescription: Gives the weather forecast.\n",
    "skills/weather/execute.js": 'export default () => "rain";',
    "log.txt.gz": gzipSync("weather in Oslo\nweather in Lima\nbook a flight to Turin\nbook a flight home\n"),
  });

it("recommends from a log, and writes a scene that find then takes", async () => {
  const root = project();
  const { stdout } = await agentSkills(root, ["recommend", "log.txt.gz", "--scene", "sky"]);
  expect(stdout).toMatch(/\(2\) → weather[^]*No skill covers:\n.*flight/);
  const settings = readFileSync(join(root, "agent-skills.yaml"), "utf8");
  expect(settings).toBe(`${SETTINGS}scenes:\n  sky:\n    skills: [weather]\n`);
  expect((await agentSkills(root, ["find", "weather", "--scene", "sky"])).stdout).toContain("weather");
});

it("says why there is nothing to freeze", async () => {
  const { code, stderr } = await agentSkills(project(), ["freeze", "text/new"]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("no runs of ask")]);
});
