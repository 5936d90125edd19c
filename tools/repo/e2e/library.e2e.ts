// Every first-party skill, as a user gets it: alone in a new project, from a registry, and typed.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, expect, inject, test } from "vitest";
import { mailServer } from "../../../skills/office/send_email/test-support/mail-server.js";
import { ROOT } from "../prepare.js";
import { temporaryFolder } from "./folder.js";

const server = createServer(({ url }, response) => {
  if (url!.startsWith("/article")) {
    response
      .writeHead(200, { "content-type": "text/html" })
      .end(readFileSync(join(ROOT, "tools/repo/sample-article.html")));
  } else {
    const results = [{ title: "Green tea", url: "https://example.org/tea", content: "Brew it cool." }];
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ results }));
  }
});
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => void server.close());
const host = `127.0.0.1:${Object(server.address()).port}`;
const url = `http://${host}/article`;

const TEXT = "Green tea is brewed cool. Hot water makes green tea bitter. Black tea takes boiling water.";
const ITEMS = { topic: "Apollo", items: ["Shipped the export"] };
const TO = ["ann@example.org"];
/** Each skill's input, an expression of type string over its output, and what that must hold. */
const USES: Record<string, [input: object, read: string, expected: string]> = {
  web_search: [{ query: "green tea" }, "output[0]!.link", "https://example.org/tea"],
  web_fetch_article: [{ url }, "output.title", "How retries"],
  web_summary: [{ url }, "output.title", "How retries"],
  summarize_content: [{ title: "Tea", content: TEXT }, "output.summary", "tea"],
  build_research_note: [
    {
      title: "Tea",
      summary: { summary: TEXT, key_points: [TEXT], questions: ["Why?"], language: "en", truncated: false },
    },
    "output",
    "# Tea",
  ],
  research_note: [{ url }, "output", "# How retries"],
  extract_summary: [{ sources: [url, "notes/tea.md"] }, "output.sources[1]!.summary", "tea"],
  file_search: [{ query: "GREEN TEA" }, "output.results[0]!.name", "tea.md"],
  read_document: [{ path: "notes/tea.md" }, "output.text", TEXT],
  format_with_toc: [{ markdown: "# 茶\n\n## 冲泡\n" }, "output", "[冲泡](#冲泡)"],
  resolve_recipients: [{ to: TO }, "output.to[0]!", TO[0]!],
  weekly_report: [ITEMS, "output", "Shipped the export"],
  send_weekly_report: [{ ...ITEMS, to: TO }, "output.accepted[0]!", TO[0]!],
  send_email: [{ to: TO, subject: "Tea", body: "Ready." }, "output.accepted[0]!", TO[0]!],
  schedule_notice: [
    { event: "Tea", time: "明天下午三点", time_zone: "Asia/Shanghai" },
    "output.time",
    "T15:00:00+08:00",
  ],
};
const projects = new Map(Object.keys(USES).map((name) => [name, temporaryFolder({ CI: "" })]));

test("every skill is tried", () => {
  const skills = readdirSync(join(ROOT, "skills")).flatMap((domain) => readdirSync(join(ROOT, "skills", domain)));
  expect(Object.keys(USES).sort()).toEqual(skills.sort());
});

test.each(Object.entries(USES))("%s installs alone, and gives typed results", async (name, [input, read, expected]) => {
  const [project, skill] = [projects.get(name)!, `@skills/${name.replaceAll("_", "-")}`];
  project.write("package.json", '{"private": true, "type": "module"}');
  project.write(".npmrc", `@skills:registry=${inject("registry").url}\n`);
  project.write("pnpm-workspace.yaml", 'minimumReleaseAgeExclude: ["@skills/*"]\n');
  project.write("notes/tea.md", TEXT);
  project.write(
    "use.ts",
    `import skill from "${skill}";
    const { output } = await skill.run(${JSON.stringify(input)}, { approve: () => true });
    console.log(${read} satisfies string);
    // @ts-expect-error -- an output typed as any would pass here
    () => output satisfies symbol;
    // @ts-expect-error -- and so would such an input
    () => skill.run({ unknown: 1 });`,
  );
  await project.run("pnpm", "add", skill);
  const types = ["--types", "node", "--typeRoots", join(ROOT, "node_modules/@types")];
  await project.run("tsc", "--strict", "--module", "nodenext", "--skipLibCheck", ...types, "use.ts");

  const { settings, inbox } = await mailServer();
  const { code, output } = await project.attempt([process.execPath, "use.js"], {
    SEARXNG_URL: `http://${host}`,
    AGENT_SKILLS_ALLOW_HOSTS: host,
    AGENT_SKILLS_SUMMARY_DOMAINS: "127.0.0.1",
    SMTP_URL: settings.url,
    SMTP_FROM: settings.from,
  });
  expect([output, code]).toEqual([expect.stringContaining(expected), 0]);
  expect(inbox).toHaveLength(name.startsWith("send_") ? 1 : 0);
});
