// The studio in Chromium, started in other surroundings: a slow model, an installed package, an empty folder.
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { violations } from "../../../packages/server/test-support/browser.js";
import { ROOT } from "../prepare.js";
import { type Folder, temporaryFolder } from "./folder.js";
import { button, link, page, sees, usePage } from "./studio-page.js";
import { type Running, startStudio } from "./studio-support.js";

const [chatting, installed, empty] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];

usePage();

async function start(folder: Folder, env?: object, port?: string): Promise<Running> {
  const studio = await startStudio(folder, env, port);
  onTestFinished(async () => void (await studio.stop()));
  return studio;
}

test("the model's words appear while it is still writing", async () => {
  const chunk = (content: string, finish_reason?: string): string =>
    `data: ${JSON.stringify({ choices: [{ index: 0, delta: { content }, finish_reason }] })}\n\n`;
  let finish = (): void => {};
  const slow = createServer((_, response) => {
    response.setHeader("content-type", "text/event-stream").write(chunk("先烧水，and then wait a while. "));
    finish = () => void response.end(`${chunk("Then pour.", "stop")}data: [DONE]\n\n`);
  });
  await once(slow.listen(0, "127.0.0.1"), "listening");
  const studio = await start(chatting, {
    AGENT_SKILLS_MODEL: "slow",
    OPENAI_BASE_URL: `http://127.0.0.1:${(slow.address() as AddressInfo).port}/v1`,
  });
  onTestFinished(() => void (finish(), slow.close()));
  await page.goto(studio.link);
  await page.goto(studio.at("chat?say=How do I make tea"));
  await button("Send").click();
  await sees("先烧水");
  expect(await button("Stop").count()).toBe(1);
  finish();
  await sees("a while. Then pour.");
});

test("an installed package shows its changelog, and the skills that it brought with it", async () => {
  installed.write("package.json", JSON.stringify({ dependencies: { "@skills/research-note": "*" } }));
  installed.write("node_modules/@skills/.keep", "");
  symlinkSync(join(ROOT, "skills/research/research_note"), join(installed.path, "node_modules/@skills/research-note"));
  const studio = await start(installed);
  await page.goto(studio.link);
  await link("research_note").click();
  await sees("First release.");
  await page.goto(studio.at("graph/http"));
  await sees("through web_fetch_article");
  expect(await page.getByTitle("web_fetch_article (skill)").count()).toBe(1);
});

test("it says when the server has gone, and in an empty folder each view says what to do", async () => {
  const first = await start(empty);
  await page.goto(first.link);
  await sees("No skills yet");
  expect(await first.stop()).toBe(0);
  await sees("The server has stopped.");
  const studio = await start(empty, {}, new URL(first.link).port);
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
    await page.goto(studio.at(view));
    await sees(hint);
    expect(await violations(page)).toEqual([]);
  }
});
