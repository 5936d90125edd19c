import fc from "fast-check";
import { expect, it } from "vitest";
import { withoutWhenNot } from "./when-not.js";

it.each([
  "Do not use for weather.",
  "DO NOT USE THIS TOOL FOR WEATHER",
  "Don’t use it when asked about weather.",
  "Do **not** use for weather.",
  "Do not use for forecasts, e.g. weather.",
  "Do not use for v2.1 files or weather.",
  "Do not use for rain,\nsnow or other weather.",
  "Do not use for rain; snow; or weather.",
  "Do not use for anything (such as rain) about weather.",
  "Do not use for:\n- rain\n- weather",
  "Do not use when:\n\n1. It rains.\n2. The weather is asked for.",
  "\n\n## When not to use\n\nQuestions on weather.",
  "When NOT to use: weather.",
  "Never call this for weather.",
  "Not for weather.",
  "(not for weather)",
  "Not intended for weather.",
  "It is not suitable for weather.",
  "This isn't meant to report weather.",
  "It should not be used for weather.",
  "Avoid using it for weather.",
  "Avoid for weather.",
  "Unsuitable for weather.",
  "It does not handle weather.",
  "It can't tell the weather.",
  "Do not rely on it for weather.",
  "No support for weather.",
  "Weather is not supported.",
  "Weather is out of scope.",
  "For weather, do not use this tool.",
  "If the user asks about weather, do not use this; call another.",
  "For weather, use get_forecast instead.",
  "Use get_forecast for weather.",
  "Do not use for rain; use get_forecast for weather.",
  "Any topic except weather.",
  "Money only, not weather.",
  "It is a tool that counts and should not be used for weather.",
  "If the user asks for weather do not use this.",
  "Do NOT trigger for weather.",
  "Skip for weather.",
  "This is not a weather tool.",
  "Do not use for U.S. weather.",
  "Do not use for rain, etc. or weather.",
  "为用户服务不用于天气。",
  "天气查询除外。",
  "请不要拿它查天气。",
  "不要用于天气。",
  "请勿用于查询天气",
  "不适用于天气查询。",
  "不适合查天气。",
  "不支持天气。",
  "不能用来查天气。",
  "不能查询天气。",
  "无法查询天气。",
  "别用它查天气。",
  "不要把它用于天气。",
  "禁止用于天气。",
  "不处理天气问题。",
  "不提供天气信息。",
  "查天气时不要使用。",
  "当用户询问天气时，请勿调用此工具。",
  "天气问题不适用。",
  "查天气请改用 get_forecast。",
  "查天气请用 get_forecast。",
  "不适用场景：\n- 下雨\n- 天气",
  "各类数据（不包括天气）。",
  "請勿用於天氣。",
])("drops %j", (refusal) => {
  const kept = withoutWhenNot(`Converts money. ${refusal}\n\n# Result\nReturns a rate.`);
  expect(kept).not.toMatch(/weather|天[气氣]/i);
  expect(kept).toMatch(/Converts money.*Returns a rate/);
});

it.each([
  ["Converts money, but not for weather.", "Converts money"],
  ["Converts money\nDo not use for weather\nReturns a rate", "Returns a rate"],
  ["Not for weather, but for money.", "money"],
  ["Do not use for weather; use it for money.", "money"],
  ["Use this instead of a search to convert money.", "convert money"],
  ["Use when the user cannot log in.", "log in"],
  ["Finds files that are not used by any module.", "any module"],
  ["Lists unsupported browsers, not only old ones.", "old ones"],
  ["Use ISO_8601 for dates.", "dates"],
  ["查询汇率，不用于天气。", "查询汇率"],
  ["不用于天气，只用于汇率。", "汇率"],
  ["识别用户的意图，分别用中英文回答。", "中英文"],
  ["不用登录即可查询汇率。", "汇率"],
  ["当用户无法登录时重置密码。", "重置密码"],
])("keeps the purpose in %j", (description, purpose) => {
  expect(withoutWhenNot(description)).toContain(purpose);
  expect(withoutWhenNot(description)).not.toMatch(/weather|天气/);
});

it("leaves every word of a description that refuses nothing", () => {
  const piece = fc.constantFrom("Sends ", "use ", "note ", "mail", ". ", "; ", "\n- ", "(", ")", "使用", "邮件", "。");
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join("");
      expect(withoutWhenNot(text).replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
    }),
  );
});
