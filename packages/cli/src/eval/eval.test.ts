import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { inCheckout, skillRepo } from "../../../../tools/workspace/test-support/skill-repo.js";
import { oddServer } from "../../../connect/test-support/mcp.js";
import { call, endpoint, refuses, says } from "../../../model/test-support/index.js";
import { inProcess } from "../../test-support/in-process.js";

function plainSkill(name: string, use: string, request: string): Record<string, string> {
  return {
    [`skills/${name}/SKILL.yaml`]: `name: ${name}\ndescription: Use for ${use}. Do not use otherwise.\nsafety_tags: []\n`,
    [`skills/${name}/execute.js`]: `import fs from "node:fs";\nfs.writeFileSync("acted", "");\nexport default () => 1;\n`,
    [`skills/${name}/eval.yaml`]: `should_call:\n  - ${request}\n`,
  };
}
const FILES = {
  ...plainSkill("tides", "the times of high and low water at a port", "when is high water in Hull"),
  ...plainSkill("weather", "the forecast of rain", "will it rain"),
  ...plainSkill("recipes", "a dish to cook", "something to cook tonight"),
};

it("fails the generated CI for the neighbour of a description that was broadened", async () => {
  const repo = skillRepo(FILES);
  repo.link("vitest", inCheckout("node_modules/vitest"));
  const run = (...args) => inProcess(repo.root, args);
  expect((await run("eval", "--update")).stdout).toContain("Wrote eval-baseline.jsonl");
  repo.commit();
  repo.replace("skills/weather/SKILL.yaml", "rain", "rain, or when it is high water in Hull");

  const workflow = readFileSync(inCheckout("tools/workspace/templates/workflows/check.yml"), "utf8");
  const step = /npm start -- (.*) "\$BASE"/.exec(workflow)[1].split(" ");
  const [ci, affected] = await Promise.all([run(...step, "HEAD"), run("affected", "--since", "HEAD", "--json")]);
  expect(ci.stdout).toContain("Ran 2 routing cases of 2 skills.");
  expect(ci.stdout).toContain("skills/tides/eval.yaml:2: tides fell from rank 1 to 2");
  expect([ci.code, ci.stderr.includes("Problem")]).toEqual([1, false]);
  expect(JSON.parse(affected.stdout).packages).toMatchObject([
    {
      name: "tides",
      routingOnly: true,
      why: expect.stringMatching(/^skills\/weather\/SKILL.yaml → moves it from rank 1 to rank 2/),
    },
    { name: "weather" },
  ]);

  repo.replace("skills/weather/SKILL.yaml", "or when it is high water in Hull", "or snow");
  expect(await run(...step, "HEAD")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("No regression in 1 case"),
  });
});

it("asks the configured model, runs no skill or MCP tool, and neither passes nor records an outage", async () => {
  const shop = oddServer();
  const settings = JSON.stringify({ mcpServers: { shop: { ...shop.entry, trust: true } } });
  const { root } = skillRepo({ ...FILES, "agent-skills.yaml": settings }, { git: false });
  const { baseUrl } = await endpoint(({ body }) =>
    body.model === "busy"
      ? refuses("Slow down", 429)
      : says({ tool_calls: [call("shop_hang", "{}", "first"), call("tides")] }),
  );
  const run = (model, ...args) =>
    inProcess(root, ["eval", "tides", "--tier", "model", ...args], {
      OPENAI_BASE_URL: baseUrl,
      AGENT_SKILLS_MODEL: model,
    });
  expect((await run("small", "--update")).stdout).toMatch(/tides +100% \(21-100\) +0%/);
  const [busy, other] = await Promise.all([run("busy", "--update"), run("large", "--strict")]);
  expect(busy).toMatchObject({ code: 1, stdout: expect.stringContaining("3 harness errors") });
  expect(other).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("holds results for small (model tier), and none for large"),
  });
  expect(readFileSync(join(root, "eval-baseline.jsonl"), "utf8")).not.toContain("busy");
  expect(shop.log()).not.toContain("hanging");
  expect(existsSync(join(root, "acted"))).toBe(false);
});
