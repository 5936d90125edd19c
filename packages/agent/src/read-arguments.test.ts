import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { agentWith, call, lastMessage, spy, text } from "../test-support/index.js";
import { CUT_OFF, readArguments } from "./read-arguments.js";

const record = fc
  .dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 }))
  .map((value) => JSON.stringify(value))
  .filter((json) => !/\d{16}/.test(json));

describe("the text of arguments", () => {
  it.each([
    [" ", {}],
    ["null", {}],
    ['"{\\"city\\":\\"Oslo\\"}"', { city: "Oslo" }],
    ['```JSON\n{"a": 1}\n```', { a: 1 }],
    ['{"a": [1, 2,], "b": "x,}",}', { a: [1, 2], b: "x,}" }],
    [`{'a': 'it\\'s "so"', b: None, c: True, d: 1e3}`, { a: `it's "so"`, b: null, c: true, d: 1000 }],
    ['{"body": "one\ntwo\'s"}', { body: "one\ntwo's" }],
  ])("reads %j", (written, value) => expect(readArguments(written).value).toEqual(value));

  it.each([
    ['{"unit": metres"}', "not valid JSON"],
    ['{"unit": metres}', "not valid JSON"],
    ['{"path": "C:\\dir"}', "not valid JSON"],
    ['{"a": 1}{"a": 2}', "not valid JSON"],
    ["[1]", "one JSON object"],
    ['{"to": "ann", "cc": {"to": "x"}, "to": "bob"}', '"to" is given twice'],
    ['{"id": 12345678901234567891}', "too long to keep exactly"],
  ])("refuses %j", (written, fault) => expect(readArguments(written).fault).toContain(fault));

  it("refuses arguments that are nested too deep to walk", () => {
    expect(readArguments(`{"a": ${"[".repeat(20_000)}${"]".repeat(20_000)}}`).fault).toContain("nested");
  });

  it("reads valid JSON as it is, and never completes a part of it", () => {
    fc.assert(
      fc.property(record, fc.nat(), (json, cut) => {
        expect(readArguments(json)).toEqual({ value: JSON.parse(json), slips: [] });
        expect(readArguments(json.slice(0, 1 + (cut % (json.length - 1))))).toEqual({ fault: CUT_OFF });
      }),
    );
  });
});

describe("the values of arguments", () => {
  const parameters = {
    q: text,
    limit: { type: "integer", default: 5 },
    file_type: { type: "string", enum: ["pdf", "docx", "xlsx", "md"], required: false },
    to: { type: "array", items: text, required: false },
    exact: { type: "boolean", required: false },
  };

  it.each([
    [{ q: "tea", limit: "7" }, { limit: 7 }],
    [{ q: "tea", limit: null, file_type: "" }, { limit: 5 }],
    [
      { q: "tea", fileType: "PDF", exact: "true" },
      { file_type: "pdf", exact: true },
    ],
    [{ q: "tea", to: "a@b.test" }, { to: ["a@b.test"] }],
    [{ q: "tea", to: '["a", 7]' }, { to: ["a", "7"] }],
    [{ arguments: { q: "tea" } }, {}],
  ])("mends %j with no other model call, and traces it", async (given, expected) => {
    const [search, events] = [spy("search", { parameters }), []];
    const { ask, runtime } = agentWith([search], [call("Search", given), "Done."]);
    await ask("Search", { onEvent: (event) => events.push(event) });
    expect(search.ran).toEqual([{ q: "tea", limit: 5, ...expected }]);
    expect(events.filter(({ type }) => type === "mend").length).toBeGreaterThan(1);
    await expect(runtime.run("search", given)).rejects.toMatchObject({ code: "invalid_input" });
  });

  it.each([
    [{ q: "tea", file_type: "word" }, '"pdf", "docx", "xlsx", "md"'],
    [{ q: null }, "q is null"],
    [{ q: "tea", limit: "5.5" }, "limit"],
    [{ q: "tea", limit: "five" }, "limit"],
    [{ q: "tea", exact: "yes" }, "exact"],
    [{ q: "tea", to: "a@b.test, c@d.test" }, "must be a list"],
    [{ q: "tea", to: "a@b.test c@d.test" }, "must be a list"],
    [{ q: "tea", to: "None" }, "must be a list"],
    [{ q: 1.1 }, "must be a string"],
  ])("guesses nothing for %j", async (given, advice) => {
    const search = spy("search", { parameters });
    const { ask, model } = agentWith([search], [call("search", given), "Sorry."]);
    await ask("Search");
    expect([search.ran, lastMessage(model)]).toEqual([[], expect.stringContaining(advice)]);
  });

  it.each([true, false])(
    "runs no call that was cut off, and keeps the history valid (truncated: %s)",
    async (truncated) => {
      const save = spy("save_note", { parameters: { body: text } });
      const { ask, model } = agentWith([save], [{ ...call("save_note", '{"body":"Step one is'), truncated }, "Sorry."]);
      await ask("Save");
      expect(save.ran).toEqual([]);
      expect(model.requests[1].messages.slice(2)).toMatchObject([
        { toolCalls: [{ id: "call_1_1", arguments: "{}" }] },
        { toolCallId: "call_1_1", content: expect.stringContaining("cut off") },
      ]);
    },
  );
});

it("runs the whole calls of a reply that was cut off, but never its last", async () => {
  const save = spy("save", { parameters: { body: { ...text, default: "none" } } });
  const toolCalls = [{ body: "one" }, {}].map((given) => ({ name: "save", arguments: given }));
  const { ask, model } = agentWith([save], [{ toolCalls, truncated: true }, "Saved one."]);
  await ask("Save two");
  expect([save.ran, lastMessage(model)]).toEqual([[{ body: "one" }], expect.stringContaining("cut off")]);
});
