import { expect, it } from "vitest";
import { agentWith, call, lastMessage, offered, spy } from "../test-support/index.js";

const fillers = Array.from({ length: 200 }, (_, at) => spy(`filler_${at}`, { domain: "misc" }));
const OWN = ["plan", "find_skills"];

it("searches again in the model's words, and still shows no more than ten", async () => {
  const rates = spy("rates", { description: "Gives currency exchange rates." });
  const { ask, model } = agentWith(
    [...fillers, rates],
    [call("find_skills", { query: "currency" }), call("rates"), "7"],
  );
  await ask("今天美元多少");
  expect([offered(model, 0).includes("rates"), offered(model, 1).includes("rates")]).toEqual([false, true]);
  expect([offered(model, 1).length - OWN.length, rates.ran.length]).toEqual([10, 1]);
});

it("runs an allowed skill that the model names though it was not shown", async () => {
  const { ask, model } = agentWith(fillers, [call("filler_150"), "Done."]);
  expect((await ask("Hi")).steps).toMatchObject([{ skill: "filler_150", status: "done" }]);
  expect(offered(model, 0)).not.toContain("filler_150");
});

it("never sends more tools than a provider takes, and traces how many were left out", async () => {
  const events = [];
  const { ask, model } = agentWith(fillers, ["Hi."], {
    agent: { shortlist: 500 },
    onEvent: (event) => events.push(event),
  });
  await ask("Hi");
  expect([offered(model).length, events.find(({ type }) => type === "skills.shown").leftOut]).toEqual([127, 75]);
});

it.each([
  ["a scene's domains", { scene: { domains: ["MISC"] } }],
  ["a named scene", { scene: "few" }],
  ["the safety level", { safety: "read-only" }],
  [
    "the host's rule",
    { caller: "guest", allow: ({ skill }, caller) => caller !== "guest" || skill.name !== "wipe_disk" },
  ],
])("can neither see, find, call nor hear of a skill that is ruled out by %s", async (_, options) => {
  const wipe = spy("wipe_disk", { safety_tags: ["writes_data"] });
  const tidy = spy("tidy_disk", { steps: [{ skill: "wipe_disk" }] });
  const replies = [
    call("find_skills", { query: "wipe disk" }),
    call("wipe_disk"),
    call("plan", { steps: [{ skill: "tidy_disk" }] }),
    call("wipe_disks"),
    "I cannot.",
  ];
  const agent = { scenes: { few: { skills: ["filler_1"], tags: ["none"] } } };
  const { ask, find, model } = agentWith([wipe, tidy, ...fillers], replies, { approve: () => true, agent });
  await ask("Wipe the disk", options);
  expect([wipe.ran, (await find("wipe disk", options)).matches]).toEqual([[], []]);
  expect(JSON.stringify(model.requests.map(({ tools }) => tools))).not.toContain("_disk");
  expect(lastMessage(model)).toMatch(/no such skill\. Correct/);
});

it("holds the host's rule for a call from code, and for a call from another skill", async () => {
  const outer = spy("outer", { dependencies: ["inner"], execute: (context) => context.run("inner", {}) });
  const { runtime } = agentWith([outer, spy("inner")], [], { allow: ({ skill }) => skill.name === "outer" });
  for (const name of ["inner", "outer"])
    await expect(runtime.run(name)).rejects.toMatchObject({ code: "permission_denied" });
  await expect(runtime.run("outer", {}, { allow: async () => false })).rejects.toMatchObject({
    code: "invalid_options",
  });
});

it.each(["nowhere", {}, { domain: ["misc"] }, { tags: "misc" }])(
  "refuses the scene %j rather than widen it",
  async (scene) => {
    await expect(agentWith(fillers, []).ask("Hi", { scene })).rejects.toMatchObject({ code: "invalid_options" });
  },
);

it("shows the best skill first when it must choose among many", async () => {
  const { ask, model } = agentWith([...fillers, spy("weather")], ["Rain."]);
  await ask("What is the weather?");
  expect(offered(model)[0]).toBe("weather");
});

it("finds an English skill for a Chinese request by meaning, and embeds the skills once", async () => {
  const embedded = [];
  const vectorOf = (text) => (embedded.push(text), /weather|天气/.test(text) ? [1, 0] : [0, 1]);
  const embedder = { name: "scripted", embed: async (texts) => texts.map(vectorOf) };
  const { ask, prepare, model } = agentWith([...fillers, spy("weather")], ["有雨。"], { agent: { embedder } });
  await prepare();
  const ofSkills = () => embedded.filter((text) => text.startsWith("filler")).length;
  expect(ofSkills()).toBe(200);
  await ask("明天天气如何");
  expect([offered(model)[0], ofSkills()]).toEqual(["weather", 200]);
});
