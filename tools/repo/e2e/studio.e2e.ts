// The studio in Chromium, on a plain folder that is no git repo. Every text in the project holds markup.
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { afterAll, afterEach, assert, beforeAll, expect, onTestFinished, test } from "vitest";
import { type Browser, launch, type Page, violations } from "../../../packages/server/test-support/browser.js";
import { ROOT } from "../prepare.js";
import { type ScriptedEndpoint, startScriptedEndpoint } from "../scripted-endpoint.js";
import { temporaryFolder } from "./folder.js";
import { COMMAND, recordPast, type Running, startStudio, writeSkill } from "./studio-support.js";

const MARKUP = `<img src=x onerror="window.ran=1"><script>window.ran=1</script>[x](javascript:window.ran=1)`;
const NOTE = `Pay \u202E001 ${MARKUP}`;
const project = temporaryFolder();
const installed = temporaryFolder();
const empty = temporaryFolder();
let browser: Browser;
let page: Page;
let studio: Running;
let model: ScriptedEndpoint;
const faults: string[] = [];

const ORDER = {
  type: "object",
  properties: {
    item: { type: "string", description: MARKUP, example: MARKUP },
    count: { type: "integer", minimum: 1, default: 2 },
    size: { enum: ["small", MARKUP] },
    gift: { type: "boolean", default: false },
    address: { type: "object", properties: { city: { type: "string", minLength: 2 } }, required: ["city"] },
    extras: { type: "array", items: { type: "string" } },
    anything: {},
  },
  required: ["item"],
};

function writeProject(): void {
  const texts = {
    description: `Orders tea. 订购茶叶。${MARKUP}`,
    tags: [MARKUP],
    examples: [MARKUP],
    instruction: MARKUP,
  };
  writeSkill(project, { name: "order", version: "1.1.0", ...texts, inputs: ORDER }, "(_, input) => input");
  project.write(
    "skills/order/CHANGELOG.md",
    `\uFEFF# order\r\n\r\n## 1.1.0\r\n\r\n- Gifts ${MARKUP}\r\n\r\n## 1.0.0\r\n`,
  );
  project.write("skills/order/eval.yaml", JSON.stringify({ should_call: ["post a note for me <b>now</b>", "orders"] }));
  const post = {
    description: "Posts a note.",
    safety_tags: ["sends_message"],
    parameters: { note: { type: "string" } },
  };
  const append = `(await import("node:fs")).appendFileSync("posted.txt", note)`;
  writeSkill(project, { name: "post", ...post }, `async (_, { note }) => (${append}, "Posted: " + note)`);
  project.write("posted.txt", "");
  writeSkill(project, { name: "brew", description: "Brews." }, `() => { throw new Error(${JSON.stringify(MARKUP)}) }`);
  writeSkill(project, { name: "steep", description: "Waits for ever." }, "() => new Promise(() => {})");
  const steps = [{ skill: "order", with: { item: "tea" } }, { skill: "brew" }];
  writeSkill(project, { name: "tea_time", description: "Has a break.", steps });
  writeSkill(project, { name: "party", description: "Has guests.", steps: [{ skill: "tea_time" }] });
  project.write("skills/broken/SKILL.yaml", JSON.stringify({ name: "broken", description: "x", "<b>bold</b>": 1 }));
}

beforeAll(async () => {
  writeProject();
  await project.run(...COMMAND, "eval", "--update").catch(() => {});
  const past = Array.from({ length: 120 }, (_, n) => ({
    skill: "order",
    version: n < 60 ? "1.0.0" : "1.1.0",
    at: Date.now() - (120 - n) * 600_000,
    ms: 40 + (n % 7) * 9,
    failed: n >= 60 && n % 2 === 0,
  }));
  await recordPast(project, past);
  model = await startScriptedEndpoint(() => [["post", JSON.stringify({ note: NOTE })]]);
  [browser, studio] = await Promise.all([launch(), startStudio(project, model.env)]);
  page = await (await browser.newContext({ viewport: { width: 1360, height: 860 } })).newPage();
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => /Content Security|Trusted/.test(line.text()) && faults.push(line.text()));
  page.on("request", (request) => request.url().startsWith("http://127.0.0.1:") || faults.push(request.url()));
});

afterAll(async () => {
  await Promise.all([browser?.close(), studio?.stop()]);
  model?.close();
});

afterEach(() => assert.deepEqual(faults, []));

const sees = (text: string | RegExp): Promise<void> => page.getByText(text).filter({ visible: true }).first().waitFor();
const button = (name: string): ReturnType<Page["locator"]> => page.getByRole("button", { name, exact: true });
const link = (name: string): ReturnType<Page["locator"]> => page.getByRole("link", { name, exact: true }).first();
const field = (name: string): ReturnType<Page["locator"]> =>
  page.locator(`.field:has(> label > .name:text-is("${name}")) > [id]`).first();
const visit = async (route: string, text: string | RegExp): Promise<void> => (
  await page.goto(studio.at(route)),
  sees(text)
);

/** What is on the screen is text, passes axe in both themes, and fits a phone. STUDIO_SHOTS names a folder for pictures. */
async function flawsIn(name: string): Promise<string[]> {
  const flaws: string[] = [];
  for (const [colorScheme, width] of [
    ["light", 375],
    ["dark", 1360],
    ["light", 1360],
  ] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 860 });
    flaws.push(...(await violations(page)));
    if (await page.evaluate("document.documentElement.scrollWidth > innerWidth")) flaws.push(`wider than ${width}`);
    if (process.env.STUDIO_SHOTS)
      await page.screenshot({ path: `${process.env.STUDIO_SHOTS}/${name}-${colorScheme}-${width}.png` });
  }
  const injected = await page.locator(`main :is(img, script, b:text("now"), a:not([href^="#/"]))`).count();
  if (injected > 0 || (await page.evaluate("window.ran"))) flaws.push("markup took effect");
  return flaws;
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

test("the model's words appear while it is still writing", async () => {
  const chunk = (content: string, finish_reason?: string): string =>
    `data: ${JSON.stringify({ choices: [{ index: 0, delta: { content }, finish_reason }] })}\n\n`;
  let finish = (): void => {};
  const slow = createServer((_, response) => {
    response.setHeader("content-type", "text/event-stream").write(chunk("先烧水，and then wait a while. "));
    finish = () => void response.end(`${chunk("Then pour.", "stop")}data: [DONE]\n\n`);
  });
  await once(slow.listen(0, "127.0.0.1"), "listening");
  const second = await startStudio(project, {
    ...model.env,
    OPENAI_BASE_URL: `http://127.0.0.1:${(slow.address() as AddressInfo).port}/v1`,
  });
  onTestFinished(async () => void (finish(), await second.stop(), slow.close()));
  await page.goto(second.link);
  await page.goto(second.at("chat?say=How do I make tea"));
  await button("Send").click();
  await sees("先烧水");
  expect(await button("Stop").count()).toBe(1);
  finish();
  await sees("a while. Then pour.");
  await visit("skills", "7 skills");
});

test("an installed package shows its changelog, and the skills that it brought with it", async () => {
  installed.write("package.json", JSON.stringify({ dependencies: { "@skills/research-note": "*" } }));
  installed.write("node_modules/@skills/.keep", "");
  symlinkSync(join(ROOT, "skills/research/research_note"), join(installed.path, "node_modules/@skills/research-note"));
  const second = await startStudio(installed);
  onTestFinished(async () => void (await second.stop()));
  await page.goto(second.link);
  await link("research_note").click();
  await sees("First release.");
  await page.goto(second.at("graph/http"));
  await sees("through web_fetch_article");
  expect(await page.getByTitle("web_fetch_article (skill)").count()).toBe(1);
  await visit("skills", "7 skills");
});

test("it says when the server has gone, and in an empty folder each view says what to do", async () => {
  expect(await studio.stop()).toBe(0);
  await sees("The server has stopped.");
  studio = await startStudio(empty, {}, new URL(studio.link).port);
  await sees("is not the current one");
  await page.getByLabel("The studio's link").fill(studio.at("skills"));
  await button("Unlock").click();
  await sees("Paste the whole link");
  await page.getByLabel("The studio's link").fill(`Open ${studio.link} `);
  await button("Unlock").click();
  await sees("No skills yet");
  const hints = {
    graph: "No skills yet",
    playground: "No skills yet",
    chat: "No model is set up",
    runs: "No runs yet",
    health: "No runs to measure",
    evals: "has not run yet",
    "runs/%": "There is no trace",
  };
  for (const [view, hint] of Object.entries(hints)) {
    await visit(view, hint);
    expect(await violations(page)).toEqual([]);
  }
});
