import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, it, onTestFinished } from "vitest";
import { startScriptedEndpoint } from "../../../../tools/repo/scripted-endpoint.js";
import { inProcess } from "../../test-support/in-process.js";
import { folderWith, writeFiles } from "../../test-support/index.js";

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
  const { stdout } = await inProcess(root, ["recommend", "log.txt.gz", "--scene", "sky"]);
  expect(stdout).toMatch(/\(2\) → weather[^]*No skill covers:\n.*flight/);
  const settings = readFileSync(join(root, "agent-skills.yaml"), "utf8");
  expect(settings).toBe(`${SETTINGS}scenes:\n  sky:\n    skills: [weather]\n`);
  expect((await inProcess(root, ["find", "weather", "--scene", "sky"])).stdout).toContain("weather");
});

it("says why there is nothing to freeze", async () => {
  const { code, stderr } = await inProcess(project(), ["freeze", "text/new"]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("no runs of ask")]);
});

it("freezes plain folders into a workflow that runs beside them, with no model", async () => {
  const root = project();
  writeFiles(root, {
    "skills/shout/SKILL.yaml": "name: shout\ndescription: Shouts a word.\nparameters: {word: {type: string}}\n",
    "skills/shout/execute.js": "export default (_, { word }) => word.toUpperCase();",
  });
  const steps = [{ skill: "weather" }, { skill: "shout", with: { word: "private" } }];
  const model = await startScriptedEndpoint(() => [["plan", JSON.stringify({ steps })]]);
  onTestFinished(model.close);
  await inProcess(root, ["ask", "shout about the weather"], model.env);
  expect((await inProcess(root, ["freeze", "sky/herald", "--min-runs", "1"])).stdout).toContain("a plain folder");
  const { stdout } = await inProcess(root, ["run", "herald", "--word", "hi", "--json"]);
  expect(JSON.parse(stdout).output).toEqual({ weather: "rain", shout: "HI" });
});
