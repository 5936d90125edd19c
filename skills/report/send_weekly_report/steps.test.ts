import { failCases, noModel } from "@skills/core/testing";
import skill from "@skills/send-weekly-report";
import { expect, it, vi } from "vitest";
import { mailServer } from "../../office/send_email/test-support/mail-server.js";

const INPUT = { topic: "Apollo", week: "2026-W52", to: ["the team"], items: ["Ann shipped the export."] };
const groups = { team: ["ann@example.org", "bo@example.org"] };

async function setUp(isApproved = true) {
  const { settings, inbox } = await mailServer();
  const approve = vi.fn(() => isApproved);
  const config = { send_email: settings, resolve_recipients: { groups } };
  const run = (input) => skill.run({ ...INPUT, ...input }, { approve, config, tools: { model: noModel() } });
  return { inbox, approve, config, run };
}

it("asks once, showing the real addresses and the very text that it sends", async () => {
  const { inbox, approve, run } = await setUp();
  const { output, degraded } = await run({ cc: ["Chen <chen@example.org>"] });

  expect(approve.mock.calls.map(([{ skill: name, input }]) => [name, input])).toEqual([
    ["send_email", { to: groups.team, cc: ["chen@example.org"], body: output.report }],
  ]);
  expect(inbox).toMatchObject([{ recipients: output.accepted, subject: "Weekly report: Apollo (2026-W52)" }]);
  expect(output.accepted).toEqual([...groups.team, "chen@example.org"]);
  expect(inbox[0].text.replaceAll("\r", "").trim()).toBe(output.report.trim());
  expect(inbox[0].html).toMatch(/href="#risks".*Ann shipped the export\. \[1\].*id="risks"/s);
  expect(degraded).toMatchObject([{ skill: "weekly_report", fallback: "digest" }]);
});

it("sends nothing if approval is refused", async () => {
  const { inbox, run } = await setUp(false);
  await expect(run({})).rejects.toMatchObject({ code: "approval_refused" });
  expect(inbox).toEqual([]);
});

it.each([
  ["the week has no sources", { items: ["2026-03-02: Ann shipped the export."] }, /no sources/],
  ["a recipient is unknown", { to: ["sales"] }, /Known names: team/],
])("neither asks nor sends when %s", async (_, input, message) => {
  const { inbox, approve, run } = await setUp();
  await expect(run(input)).rejects.toThrow(message);
  expect([inbox, approve.mock.calls]).toEqual([[], []]);
});

it.for(failCases(skill, { input: INPUT }).map(({ name }, at) => ({ name, at })))("survives $name", async ({ at }) => {
  const { config } = await setUp();
  await expect(failCases(skill, { input: INPUT, config })[at].run()).resolves.toBeUndefined();
});
