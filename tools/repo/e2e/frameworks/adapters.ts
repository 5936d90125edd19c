import assert from "node:assert/strict";
import { once } from "node:events";
import { resolve } from "node:path";
import { after, describe, test } from "node:test";
import { toAiSdkTools, toLangChainTools, toOpenAiChatTools } from "@skills/connect";
import { createRuntime, defineSkill, loadSkills, type SkillDefinition } from "@skills/core";
import { generateText, stepCountIs, ToolLoopAgent } from "ai";
import { tool, ToolMessage } from "langchain";
import { toStrictJsonSchema } from "openai/lib/transform";
import { z } from "zod";
import { takeLedger, writeShop } from "../../contract/shop.js";
import { CONTRACT, type WayIn } from "../../contract/suite.js";
import { aiModel, ASKING_LOOPS, calling, endpoint, LOOPS } from "./loops.js";

after(() => endpoint.close());
const shop = resolve("shop");
writeShop(shop);
const { skills } = await loadSkills(resolve(shop, "skills"));

const skill = (name: string, fields: Partial<SkillDefinition<object, unknown>>) =>
  defineSkill({ name, description: `The ${name} skill.`, ...fields });
const echo = defineSkill({
  name: "echo",
  description: "Gives its input back.",
  inputs: z.object({
    tea: z.string().min(2),
    cups: z.int().default(2),
    to: z.object({ mail: z.email().optional() }).meta({ id: "To" }).optional(),
    size: z.enum(["s", "l"]).optional(),
  }),
  execute: (_context, input) => input,
});
const tally = skill("tally", {
  parameters: { counts: { type: "object", additionalProperties: true } },
  execute: (_context, input) => input,
});

/** Each tool of the latest request, as the model saw it. */
function toolsSent(): { name: string; strict?: boolean | null; parameters: Record<string, unknown> }[] {
  return endpoint.requests.at(-1)!.tools!.map((each) => Object(each).function ?? each);
}

for (const [name, loop] of Object.entries(LOOPS)) {
  describe(name, () => {
    const wayIn: WayIn = async (skill, input, approves) =>
      JSON.parse(await loop(skills, { approve: () => approves })(calling([skill, input])));
    for (const [title, check] of CONTRACT) test(title, () => check(wayIn, shop));

    test("a side effect is refused where nobody can approve it", async () => {
      assert.match(await loop(skills, {})(calling(["order", { tins: 1 }])), /approval_refused/);
      assert.deepEqual(takeLedger(shop), []);
    });

    test("requests at the same time each keep their caller", async () => {
      const ask = loop(skill("who", { execute: ({ caller }) => caller }), {});
      const users = ["ann", "小明", "cy"];
      const answers = await Promise.all(users.map((user) => ask({ ...calling(["who", {}]), user })));
      assert.deepEqual(
        answers.map((answer) => JSON.parse(answer).output),
        users,
      );
    });

    test("cancelling the request stops the skill and the loop", async () => {
      const stop = new AbortController();
      let stopped: Promise<unknown> | undefined;
      const wait = skill("wait", {
        timeout: "1h",
        execute({ signal }) {
          stopped = once(signal, "abort");
          stop.abort();
          return new Promise(() => {});
        },
      });
      const before = endpoint.requests.length;
      await assert.rejects(loop(wait, {})({ ...calling(["wait", {}]), signal: stop.signal }));
      assert.ok(await stopped);
      assert.equal(endpoint.requests.length, before + 1);
    });

    test("the model gets the schemas as they are, under prefixed names", async () => {
      const answer = await loop([echo, tally], { prefix: "my_" })(calling(["my_tally", { counts: { 茶: 1 } }]));
      assert.deepEqual(JSON.parse(answer), { output: { counts: { 茶: 1 } } });
      const sent = toolsSent().map(({ name, parameters, strict }) => [name, parameters, Boolean(strict)]);
      assert.deepEqual(sent, [
        ["my_echo", echo.inputs, false],
        ["my_tally", tally.inputs, false],
      ]);
    });

    test("strict schemas pass OpenAI's own check, and their nulls mean left out", async () => {
      const input = { tea: "mint", cups: null, to: { mail: null }, size: null };
      const answer = await loop([echo, tally], { strict: true })(calling(["echo", input]));
      assert.deepEqual(JSON.parse(answer), { output: { tea: "mint", cups: 2, to: {} } });
      const [strict, loose] = toolsSent();
      assert.deepEqual(toStrictJsonSchema(structuredClone(strict!.parameters)), strict!.parameters);
      // LangChain sets it for all of a model's tools at once.
      assert.deepEqual([Boolean(strict!.strict), Boolean(loose!.strict)], [!name.startsWith("Lang"), false]);
    });

    test("a huge output reaches the model as a preview, and the host whole", async () => {
      const text = "茶".repeat(2_000_000);
      const outputs: unknown[] = [];
      const ask = loop(skill("book", { execute: () => ({ text, pages: 9 }) }), {
        onResult: ({ result }) => outputs.push(result?.output),
      });
      const answer = await ask(calling(["book", {}]));
      assert.ok(answer.length < 41_000);
      assert.equal(JSON.parse(answer).preview.pages, 9);
      assert.deepEqual(outputs, [{ text, pages: 9 }]);
    });

    test("arguments that were cut off run nothing, and do not stop the loop", async () => {
      await loop(skills, { approve: () => true })(calling(["order", '{"tins": 1']));
      assert.deepEqual(takeLedger(shop), []);
    });
  });
}

const restock = skill("restock", {
  steps: [
    { id: "first", skill: "order", with: { tins: 1 } },
    { id: "second", skill: "order", with: { tins: 2 } },
  ],
});

for (const [name, loop] of Object.entries(ASKING_LOOPS)) {
  describe(`${name}, with its own approval flow`, () => {
    async function serve(answers: boolean[], ...calls: Parameters<typeof calling>) {
      const asked: string[] = [];
      // Were the runtime's approver asked too, the call would fail.
      const runtime = createRuntime({ skills: [...skills, restock], approve: () => false });
      const answer = await loop(runtime, { person: (tool) => answers[asked.push(tool) - 1]! })(calling(...calls));
      return { answer, seen: { asked, ledger: takeLedger(shop).sort() } };
    }

    test("asks once, and only about side effects", async () => {
      const { answer, seen } = await serve([true], ["order", { tins: 3 }], ["stock", {}]);
      assert.deepEqual(seen, { asked: ["order"], ledger: ["ordered 3"] });
      assert.match(answer, /"placed":true/);
    });

    test("a refusal runs nothing", async () => {
      assert.deepEqual((await serve([false], ["order", { tins: 3 }])).seen, { asked: ["order"], ledger: [] });
    });

    test("nobody is asked about bad input", async () => {
      const { answer, seen } = await serve([true], ["order", { tins: 0 }]);
      assert.deepEqual(seen, { asked: [], ledger: [] });
      assert.match(answer, /invalid_input/);
    });

    test("arguments that were cut off run nothing, whatever the answer", async () => {
      const { seen } = await serve([true], ["order", '{"tins": 1']);
      assert.deepEqual(seen.ledger, []);
    });

    test("one answer covers a workflow's steps", async () => {
      const { seen } = await serve([true], ["restock", {}]);
      assert.deepEqual(seen, { asked: ["restock"], ledger: ["ordered 1", "ordered 2"] });
    });

    test("approving one of two calls runs that one, once", async () => {
      const { seen } = await serve([true, false], ["order", { tins: 1 }], ["order", { tins: 2 }]);
      assert.deepEqual(seen.ledger, ["ordered 1"]);
    });
  });
}

test("an AI SDK setting that skips the question does not approve", async () => {
  const { text } = await generateText({
    model: aiModel,
    tools: toAiSdkTools(skills, { approve: "framework" }),
    toolApproval: () => "not-applicable",
    stopWhen: stepCountIs(3),
    prompt: calling(["order", { tins: 1 }]).prompt,
  });
  assert.match(text, /approval_refused.*holds no approval/);
  assert.deepEqual(takeLedger(shop), []);
});

test("the AI SDK's steps hold whole results and errors", async () => {
  const agent = new ToolLoopAgent({ model: aiModel, tools: toAiSdkTools(skills) });
  const { steps } = await agent.generate({ prompt: calling(["stock", {}], ["price", {}]).prompt });
  assert.equal(steps[0]!.staticToolResults[0]!.output.degraded[0]!.fallback, "source:estimate");
  const failed = steps[0]!.content.find((part) => part.type === "tool-error");
  assert.equal(Object(failed?.error).cause.code, "invalid_input");
});

test("a LangChain tool is a runnable, with callbacks, a status and an artifact", async () => {
  const [stock, order] = toLangChainTools(skills, { tool, only: ["stock", "order"], approve: "framework" });
  const started: unknown[] = [];
  const callbacks = [{ handleToolStart: (...given: unknown[]) => void started.push(given[6]) }];
  const served = await stock!.invoke({ type: "tool_call", id: "1", name: "stock", args: {} }, { callbacks });
  assert.ok(ToolMessage.isInstance(served));
  assert.deepEqual([served.status, served.artifact.output, started], ["success", { tins: 40 }, ["stock"]]);
  // Outside a graph, nobody can be asked.
  const refused = await order!.invoke({ type: "tool_call", id: "2", name: "order", args: { tins: 1 } });
  assert.ok(ToolMessage.isInstance(refused));
  assert.deepEqual([refused.status, refused.artifact.error.code], ["error", "approval_refused"]);
});

test("strict schemas of the first-party skills pass OpenAI's own check", async () => {
  const names = ["web-search", "send-email", "file-search", "schedule-notice", "research-note", "weekly-report"];
  const ours = await Promise.all(names.map(async (name) => (await import(`@skills/${name}`)).default));
  for (const { function: made } of toOpenAiChatTools(ours, { strict: true }).tools) {
    assert.ok(made.strict, made.name);
    assert.deepEqual(toStrictJsonSchema(structuredClone(made.parameters)), made.parameters);
  }
});
