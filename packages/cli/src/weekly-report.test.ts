import { fileURLToPath } from "node:url";
import { createAgent } from "@skills/agent";
import { createRuntime, loadSkills } from "@skills/core";
import { scriptedModel } from "@skills/core/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { mailServer } from "../../../skills/office/send_email/test-support/mail-server.js";
import { inProcess } from "../test-support/in-process.js";
import { folderWith } from "../test-support/index.js";

const SKILLS = fileURLToPath(new URL("../../../skills", import.meta.url));
const TEAM = ["ann@example.org", "bo@example.org"];
const NOTES = {
  "notes/log.md":
    "## 2026-12-15\n- Project X was designed\n\n## 2026-12-22\n### Project X\n- Ann shipped the export to 12 customers\n" +
    "### Project Y\n- Salary talk with Bo\n",
  "notes/项目X-2026-12-24.txt": "风险\n测试环境不稳定\n",
};
const DRAFT = JSON.stringify({
  highlights: [{ text: "The export shipped to 12 customers.", notes: [1] }],
  progress: [],
  risks: [],
  next_week: [],
});

it.each([
  [
    "Find last week's notes on project X, write the weekly report and email it to the team",
    { topic: "project X", week: "last week", to: ["the team"] },
    "Weekly report: project X (2026-W52)",
  ],
  // A small model may leave the week out.
  ["找到上周项目X的笔记，写成周报并发邮件给团队", { topic: "项目X", to: ["团队"] }, "项目X 周报（2026-W52）"],
])("does it in one call, with one approval: %s", async (request, input, subject) => {
  vi.useFakeTimers({ now: new Date("2026-12-30T12:00:00Z"), toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const root = folderWith(NOTES);
  vi.stubEnv("AGENT_SKILLS_FILE_ROOTS", root);
  vi.stubEnv("AGENT_SKILLS_HOME", folderWith({}));
  const { settings, inbox } = await mailServer();
  const model = scriptedModel([{ toolCalls: [{ name: "send_weekly_report", arguments: input }] }, DRAFT, "Sent."]);
  const approve = vi.fn(() => true);
  const config = { send_email: settings, resolve_recipients: { groups: { team: TEAM } } };
  const { skills } = await loadSkills(SKILLS);
  const runtime = createRuntime({ skills, tools: { model }, config, approve, onProblem() {} });

  expect(await createAgent({ runtime }).ask(request)).toMatchObject({ answer: "Sent.", degraded: [] });
  model.assertDone();
  expect(model.requests[0].tools.map(({ name }) => name)).toContain("send_weekly_report");
  expect(inbox).toMatchObject([{ recipients: TEAM, subject }]);
  const body = inbox[0].text.replaceAll("\r", "").trim();
  expect(approve.mock.calls.map(([{ input }]) => [input.to, input.body.trim()])).toEqual([[TEAM, body]]);
  expect(body).toMatch(/The export shipped to 12 customers\. \[1\].*测试环境不稳定 \[2\]/s);
  expect(JSON.stringify([body, model.requests])).not.toMatch(/designed|Salary/);
});

it("sends from the command line, set up by the settings file and the environment", async () => {
  const { settings, inbox } = await mailServer();
  const root = folderWith({
    ...NOTES,
    "agent-skills.yaml": `config: {resolve_recipients: {groups: {team: [${TEAM}]}}, send_email: {allow: [example.org]}}`,
  });
  const input = JSON.stringify({ topic: "project X", week: "2026-W52", to: ["team"] });
  const env = { SMTP_URL: settings.url, SMTP_FROM: settings.from, SMTP_USER: "", SMTP_PASSWORD: "" };
  const { code } = await inProcess(
    root,
    ["run", "send_weekly_report", "--input", input, "--skills", SKILLS, "--yes"],
    env,
  );
  expect([code, inbox]).toMatchObject([
    0,
    [{ recipients: TEAM, text: expect.stringContaining("Ann shipped the export") }],
  ]);
});
