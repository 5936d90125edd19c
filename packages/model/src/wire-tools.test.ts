import { expect, it } from "vitest";
import { bodyText, wireTool } from "./wire-tools.js";

const spec = () => ({ name: "tides", description: "潮汐", parameters: { type: "object", maxProperties: 3 } });
const sent = (tool) => JSON.parse(bodyText({ model: "m", tools: [wireTool(tool, false)] }));

it("writes a frozen tool as it writes any other, each time", () => {
  const frozen = Object.freeze(spec());
  const expected = { model: "m", tools: [{ type: "function", function: spec() }] };
  expect([sent(frozen), sent(frozen), sent(spec())]).toEqual([expected, expected, expected]);
});

it("sends the changes made to a tool that is not frozen", () => {
  const tool = spec();
  sent(tool);
  tool.parameters.maxProperties = 4;
  expect(sent(tool).tools[0].function.parameters.maxProperties).toBe(4);
});
