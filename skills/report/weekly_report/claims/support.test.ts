import { expect, it } from "vitest";
import { judge } from "./support.js";

const EN = [
  "Ann cut latency from 300 ms to 120 ms for 1,200 users.",
  "Bo fixed three login bugs. The contract is not signed.",
  "The audit may slip. We will ship the importer.",
  "Traffic fell and errors rose. Eve closed 4 tickets, and Dan reopened 2 tickets.",
  "Ideas: open an office in Brazil",
];
const ZH = ["张伟完成了支付接口联调，成功率达到99.5%。", "李娜修复了3个登录问题。"];
const verdict = (claim, texts) =>
  judge(
    claim,
    texts.map((text) => ({ text, context: [] })),
    "Apollo",
    false,
  );

it.each([
  ["Latency was cut from 300 ms to 120 ms.", EN],
  ["Ann cut Apollo's latency for 1200 users, and Bo fixed 3 login bugs.", EN],
  ["Errors rose, and Dan reopened 2 tickets.", EN],
  ["Traffic fell and errors rose.", EN],
  ["The contract has not been signed.", EN],
  ["支付接口联调成功率达到99.5%，李娜修复3个登录问题。", ZH],
])("accepts %s", (claim, texts) => {
  expect(verdict(claim, texts)).toBe("supported");
});

it.each([
  ["Ann cut latency to 100 ms.", EN],
  ["Ann cut latency from 120 ms to 300 ms.", EN],
  ["Ann cut latency by 120%.", EN],
  ["Bo fixed four login bugs.", EN],
  ["Carl fixed three login bugs.", EN],
  ["Ann fixed three login bugs.", EN],
  ["Bo fixed three login bugs and got a prize.", EN],
  ["The contract is signed.", EN],
  ["The audit slipped.", EN],
  ["We shipped the importer.", EN],
  ["Traffic rose.", EN],
  ["Errors fell and traffic rose.", EN],
  ["Eve closed 2 tickets.", EN],
  ["Eve reopened tickets.", EN],
  ["We opened an office in Brazil.", EN],
  ["成功率下降。", ["成功率上升，延迟下降。"]],
  ["Apollo.", EN],
  ["李伟完成了支付接口联调。", ZH],
  ["李娜完成了支付接口联调。", ZH],
  ["成功率达到99.9%。", ZH],
  ["张伟未完成支付接口联调。", ZH],
  ["Carl 把延迟降到了 120 ms。", EN.slice(0, 1)],
  ["Ann 把延迟降到了 100 ms。", EN.slice(0, 1)],
])("refuses %s", (claim, texts) => {
  expect(verdict(claim, texts)).toBe("unsupported");
});

it("knows a translation, whose meaning it cannot check", () => {
  expect(verdict("Ann 把延迟从 300 ms 降到了 120 ms。", EN.slice(0, 1))).toBe("translated");
  expect(verdict("Fixed three login problems.", ZH.slice(1))).toBe("translated");
});
