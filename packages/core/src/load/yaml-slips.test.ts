import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../test-support/index.js";
import { readDisabled } from "../run/disabled.js";
import { disabledIn } from "./disabled-file.js";
import { readYaml } from "./yaml-file.js";

const read = (text: string): unknown => readYaml(join(folderWith({ "a.yaml": text }), "a.yaml"), {}).value;

test.each([
  ["name: tea\nkind: {enum: [绿茶，红茶]}", /a.yaml:2: 绿茶，红茶 would be read as one item/],
  ["tags: [茶、价格]", /:1: 茶、价格 would be read as one item/],
  ["tea: {type: string, description: The tea, in words}", /:1: .*"in words" would be lost/],
  ["name: tea\r\ndescription: Use for item #3\r\n", /:2: " #" starts a comment/],
  ["should_call:\n  - 查询订单 #123 的状态", /:2: " #" starts a comment/],
  ["name：tea\ndescription：查价格", /:1: Write a plain ":"/],
  ["name: tea\ndescription：查价格", /:2: this is not valid YAML.*Write a plain ":"/],
  ["name: tea\ndescription:查价格\ntags: []", /:2: this is not valid YAML.*Write a plain ":"/],
  ["name:\u00a0tea\ntags: []", /:1: this is not valid YAML.*a plain space/],
  ["parameters:\n  tea：{type: string}", /:2: Write a plain ":"/],
  ["parameters:\n\u3000\u3000tea: {type: string}", /:2: Indent with plain spaces/],
  ["tea: {type: string，description: 茶}", /:1: this is not valid YAML.*not "，"/],
  ["tea: {type：string}", /:1: Write a plain ":"/],
  ["url: {$from: hits[0].link}", /:1: this is not valid YAML.*write hits.0/],
  ["```yaml\nname: tea\n```", /:1: this is not valid YAML.*Remove the lines/],
])("names the slip in %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test.each([
  ['enum: ["绿茶，红茶", 白茶]', { enum: ["绿茶，红茶", "白茶"] }],
  ["enum:\n  - 绿茶，红茶", { enum: ["绿茶，红茶"] }],
  ["examples: [九点开会，提醒我]", { examples: ["九点开会，提醒我"] }],
  ["description: 注意：先查价格，再下单", { description: "注意：先查价格，再下单" }],
  ['tea: {description: "The tea, in words", default: }', { tea: { description: "The tea, in words", default: null } }],
  ["timeout: 10s #slow\nabout: C# and F# # a comment", { timeout: "10s", about: "C# and F#" }],
  ["description: 查价格 #注释", { description: "查价格" }],
  ["时间：上午: 1", { "时间：上午": 1 }],
])("reads %j as typed", (text, value) => {
  expect(read(text)).toEqual(value);
});

test("lets no slip elsewhere in the settings keep a skill from being disabled", async () => {
  const text = "disabled: [send_email]\nagent:\n  instructions: Be brief #todo";
  const disabled = disabledIn(join(folderWith({ "a.yaml": text }), "a.yaml"));
  expect(await readDisabled(disabled, () => {})).toEqual(["send_email"]);
});
