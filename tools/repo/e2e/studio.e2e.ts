// Each view of the studio in Chromium, on a plain folder that is no git repo.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type ScriptedEndpoint, startScriptedEndpoint } from "../scripted-endpoint.js";
import { temporaryFolder } from "./folder.js";
import { button, field, flawsIn, link, page, sees, usePage } from "./studio-page.js";
import { MARKUP, writeProject } from "./studio-project.js";
import { COMMAND, type Running, startStudio } from "./studio-support.js";

const NOTE = `Pay \u202E001 ${MARKUP}`;
const project = temporaryFolder();
let studio: Running;
let model: ScriptedEndpoint;

usePage();

beforeAll(async () => {
  await writeProject(project);
  model = await startScriptedEndpoint(() => [["post", JSON.stringify({ note: NOTE })]]);
  studio = await startStudio(project, model.env);
});

afterAll(async () => {
  await studio?.stop();
  model?.close();
});

async function visit(route: string, text: string | RegExp): Promise<void> {
  await page.goto(studio.at(route));
  await sees(text);
}

test("it is locked until its link is opened, and then takes the key out of the address", async () => {
  await visit("runs", "This page needs its key");
  expect(await flawsIn("locked")).toEqual([]);
  const second = await page.context().newPage();
  await second.goto(studio.link);
  await second.getByText("6 skills").waitFor();
  expect(second.url()).toBe(studio.at("skills"));
  await second.close();
  await sees("upstream_error");
  await page.goto(new URL(studio.link).origin);
  await sees("6 skills");
});

test("the catalogue is searched and read by keyboard, and the back button returns to the search", async () => {
  await sees("<b>bold</b>");
  expect(await flawsIn("skills")).toEqual([]);
  await page.keyboard.press("/");
  await page.keyboard.insertText("茶叶");
  await sees("1 of 6 skills");
  // Past the list of problems, to the first card.
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  expect(await page.evaluate("getComputedStyle(document.activeElement).outlineStyle")).toBe("solid");
  await page.keyboard.press("Enter");
  await sees(`Gifts ${MARKUP}`);
  await sees("an integer of at least 1");
  await sees("agent-skills rollback order 1.0.0");
  expect(await flawsIn("skill")).toEqual([]);
  await page.goBack();
  await sees("1 of 6 skills");
  expect(await page.getByRole("searchbox").inputValue()).toBe("茶叶");
});

test("a click in the graph shows what a change would affect", async () => {
  await link("Graph").click();
  await link("brew").click();
  await sees("through tea_time");
  expect((await page.locator(".node.affected").allTextContents()).sort()).toEqual(["party", "tea_time"]);
  expect(await flawsIn("graph")).toEqual([]);
});

test("the form shows errors at their fields, and sends just what was entered", async () => {
  await visit("playground/order", "Use the example");
  await button("Fill in address").click();
  await field("city").fill("x");
  await field("count").fill("0");
  await button("Run").click();
  await sees("invalid_input");
  const invalid = await page.locator(".field:has(> [aria-invalid=true]) > label .name").allTextContents();
  expect(invalid).toEqual(["item", "count", "city"]);
  expect(await field("item").and(page.locator(":focus")).count()).toBe(1);
  expect(await flawsIn("form")).toEqual([]);

  await field("item").fill(MARKUP);
  await field("count").fill("3");
  await field("city").fill("杭州");
  await field("size").selectOption({ label: MARKUP });
  for (const [at, extra] of ["milk", "honey"].entries()) {
    await page.getByRole("button", { name: "Add an item" }).click();
    await field(`extras[${at}]`).fill(extra);
  }
  await button("Remove extras[0]").click();
  expect(await field("extras[0]").inputValue()).toBe("honey");
  await field("anything").fill("{oops");
  await sees("This is not JSON");
  await field("anything").fill('{"<i>": [1, null]}');
  await page.keyboard.press("Control+Enter");
  await page.getByRole("group", { name: "How to show: Output" }).getByText("JSON").click();
  const sent = {
    item: MARKUP,
    count: 3,
    size: MARKUP,
    gift: false,
    address: { city: "杭州" },
    extras: ["honey"],
    anything: { "<i>": [1, null] },
  };
  expect(JSON.parse(await page.locator(".payload-body").innerText())).toEqual(sent);

  await link("Open the trace").click();
  await link("Edit and run again").click();
  await page.getByRole("group", { name: "How to give the input" }).getByText("JSON").click();
  expect(JSON.parse(await field("input").inputValue())).toEqual(sent);
});

test("a step is seen while it runs, and Stop cancels it on the server", async () => {
  await visit("playground/steep", "Use the example");
  await button("Run").click();
  await page.locator(".steps").getByTitle("running").waitFor();
  await button("Stop").waitFor();
  const mayLeave = (): Promise<boolean> =>
    page.evaluate('dispatchEvent(new Event("beforeunload", { cancelable: true }))');
  expect(await mayLeave()).toBe(false);
  await button("Stop").click();
  await expect.poll(mayLeave, { timeout: 20_000 }).toBe(true);
  await visit("runs?skill=steep", "cancelled");
  expect(await page.locator("tbody tr").count()).toBe(1);
});

test("the chat asks before a side effect, shows its exact input, and goes on with the conversation", async () => {
  await link("Chat").click();
  const say = async (text: string): Promise<void> => (
    await page.getByLabel("Your request").fill(text),
    page.keyboard.press("Enter")
  );
  await say(`Post this ${MARKUP}`);
  await sees("needs your approval");
  expect(await page.locator(".approval dd").innerText()).toBe(`Pay U+202E001 ${MARKUP}`);
  expect(await flawsIn("approval")).toEqual([]);
  await page.keyboard.press("Enter");
  await button("Refuse").click();
  await link("Open the trace").waitFor();
  await page.locator("button[aria-disabled=false]").waitFor();
  expect(project.read("posted.txt")).toBe("");

  await say("Try again");
  await button("Approve").click();
  await sees("Posted: Pay");
  expect(project.read("posted.txt")).toBe(NOTE);
  expect(JSON.stringify(model.requests.at(-1))).toContain("Post this");
  expect(await flawsIn("chat")).toEqual([]);

  await page.getByRole("link", { name: "Open the trace" }).last().click();
  await sees("In 2 legs");
  await page.getByLabel("The skill you expected").fill("order");
  await page.keyboard.press("Enter");
  await sees("order was shown, but post was chosen.");
  await sees("It lacks these words");
  expect(await flawsIn("ask")).toEqual([]);
});

test("a run from the command line appears by itself, and its triage points at the step that failed", async () => {
  await visit("runs?status=failed", "upstream_error");
  await project.attempt([...COMMAND, "run", "party"]);
  await link("party").waitFor();
  expect(await flawsIn("runs")).toEqual([]);
  await link("party").click();
  await sees("brew failed, and gave no output.");
  expect(await page.locator(".span[aria-pressed=true]").innerText()).toContain("brew");
  await sees(MARKUP);
  expect(await flawsIn("run")).toEqual([]);
  await page.locator(".span[aria-pressed=true]").press("ArrowUp");
  await page.reload();
  expect(await page.locator(".span[aria-pressed=true]").innerText()).toContain("order");
  await page.locator(".span").nth(1).click();
  expect(await page.locator(".span[aria-pressed=true]").innerText()).toContain("run");
});

test("health flags the worse version, and evals show what is confused", async () => {
  await visit("health", "order 1.1.0 does worse than 1.0.0.");
  expect(await page.locator(".column.worse span").allTextContents()).toEqual(["1.1.0"]);
  expect(await flawsIn("health")).toEqual([]);
  project.write("skills/broken/SKILL.yaml", JSON.stringify({ name: "broken", description: "Mended." }));
  project.write("skills/broken/prompt.md", "Say hello.");
  await project.run(...COMMAND, "eval");
  await visit("evals", "post a note for me <b>now</b>");
  expect(await page.getByRole("region", { name: "Confusions" }).locator("td").allTextContents()).toEqual([
    "order",
    "post",
    "1",
  ]);
  expect(await flawsIn("evals")).toEqual([]);
});

test("a mended skill loads without a restart", async () => {
  await visit("skills", "7 skills");
  await sees("Mended.");
  expect(await page.locator(".notice").count()).toBe(0);
});

test("the chosen theme outlasts a reload, and overrides the system's", async () => {
  const background = (): Promise<unknown> => page.evaluate("getComputedStyle(document.body).backgroundColor");
  const light = await background();
  await button("Use the dark theme").click();
  await page.reload();
  expect(await background()).not.toBe(light);
  await button("Use the system theme").click();
  expect(await background()).toBe(light);
});

test("a page on another local port can neither frame it nor read it", async () => {
  const other = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(`<iframe src="${studio.at("runs")}"></iframe>`),
  );
  await once(other.listen(0, "127.0.0.1"), "listening");
  const tab = await page.context().newPage();
  await tab.goto(`http://127.0.0.1:${(other.address() as AddressInfo).port}`);
  expect(tab.frames()[1]!.url()).toMatch(/^chrome-error:/);
  const reading = `fetch("${new URL("/reports/runs", studio.link)}").then(() => "read", () => "refused")`;
  expect(await tab.evaluate(reading)).toBe("refused");
  await tab.close();
  other.close();
});
