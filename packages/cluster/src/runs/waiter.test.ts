import { expect, it } from "vitest";
import { Waiter } from "./waiter.js";

it("knows of a listener's failure by the run's end, even if the news and the end come together", async () => {
  const waiter = new Waiter({ id: "run", caller: undefined }, { onText: () => Promise.reject(new Error("Deaf.")) });
  waiter.hear(["tea"]);
  waiter.end("outcome");
  await waiter.ended;
  expect([...waiter.warnings]).toEqual(["An event listener failed: Deaf."]);
});
