import { expect, it } from "vitest";
import { findChange } from "./faithful.js";

const lines = (summary: string) => ({ summary, key_points: [], questions: [] });
const ENGLISH = "Okafor may pay Reyl $40 for three old buses, says https://a.example/x";
const CHINESE = "林小川说，三条线路不会在周末停运。";

it.each([
  [ENGLISH, ENGLISH],
  ["Basically, council really want more night buses", "The council wants more night buses."],
  [CHINESE, "林小川说：三条线路不会在周末停运。"],
])("accepts %s as %s", (before, after) => {
  expect(findChange(lines(before), lines(after))).toBeUndefined();
});

it.each([
  [ENGLISH, ENGLISH.replace("$40", "€40"), "number"],
  [ENGLISH, ENGLISH.replace("three", "four"), "number"],
  [ENGLISH, ENGLISH.replace("three ", ""), "number"],
  [ENGLISH, ENGLISH.replace("Okafor may pay Reyl", "Reyl may pay Okafor"), "name"],
  [ENGLISH, ENGLISH.replace("/x", "/y"), "link"],
  [ENGLISH, ENGLISH.replace("may pay", "pays"), "hedge"],
  [ENGLISH, ENGLISH.replace("old", "old stolen"), "added"],
  [CHINESE, CHINESE.replace("林小川", "林大川"), "added"],
  [CHINESE, CHINESE.replace("不", ""), "denial"],
  [CHINESE, "Lin says that the routes run at weekends.", "translated"],
  ["Buses run late on weekdays.", "", "name"],
  ["Buses run late on weekdays.", "Buses run.", "dropped"],
  ["Buses run late?", "Buses run late.", "question"],
])("refuses %s as %s", (before, after, reason) => {
  expect(findChange(lines(before), lines(after))).toContain(reason);
});

it("refuses an extra line", () => {
  expect(findChange(lines("Buses run."), { ...lines("Buses run."), questions: ["Why?"] })).toContain("number of lines");
});
