// One Chromium tab for a file of tests, and the ways to find things in it.
import { afterAll, afterEach, assert, beforeAll } from "vitest";
import { type Browser, launch, type Page, violations } from "../../../packages/server/test-support/browser.js";

type Locator = ReturnType<Page["locator"]>;

export let page: Page;

/** Call it while tests are being collected. A test fails if the page throws, breaks its policy or asks another host. */
export function usePage(): void {
  const faults: string[] = [];
  let browser: Browser | undefined;
  beforeAll(async () => {
    browser = await launch();
    page = await (await browser.newContext({ viewport: { width: 1360, height: 860 } })).newPage();
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Content Security|Trusted/.test(line.text()) && faults.push(line.text()));
    page.on("request", (request) => request.url().startsWith("http://127.0.0.1:") || faults.push(request.url()));
  });

  afterAll(() => browser?.close());
  afterEach(() => assert.deepEqual(faults, []));
}

export const sees = (text: string | RegExp): Promise<void> =>
  page.getByText(text).filter({ visible: true }).first().waitFor();
export const button = (name: string): Locator => page.getByRole("button", { name, exact: true });
export const link = (name: string): Locator => page.getByRole("link", { name, exact: true }).first();
export const field = (name: string): Locator =>
  page.locator(`.field:has(> label > .name:text-is("${name}")) > [id]`).first();

/** What is on the screen is text, passes axe in both themes, and fits a phone. STUDIO_SHOTS names a folder for pictures. */
export async function flawsIn(name: string): Promise<string[]> {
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
