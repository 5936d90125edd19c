import { expect, it } from "vitest";
import { toHtml } from "./html.js";

it("ends bold text after Chinese punctuation", () => {
  expect(toHtml("**注意：**明天放假")).toContain("<strong>注意：</strong>明天放假");
});
