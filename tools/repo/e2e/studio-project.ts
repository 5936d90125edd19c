// A project for the studio to show. Every text in it holds markup.
import type { Folder } from "./folder.js";
import { COMMAND, recordPast, writeSkill } from "./studio-support.js";

export const MARKUP = `<img src=x onerror="window.ran=1"><script>window.ran=1</script>[x](javascript:window.ran=1)`;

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

function writeSkills(project: Folder): void {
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

/** Six skills and one that is broken, an eval result, and a past in which the later version does worse. */
export async function writeProject(project: Folder): Promise<void> {
  writeSkills(project);
  await project.run(...COMMAND, "eval", "--update").catch(() => {});
  const past = Array.from({ length: 120 }, (_, n) => ({
    skill: "order",
    version: n < 60 ? "1.0.0" : "1.1.0",
    at: Date.now() - (120 - n) * 600_000,
    ms: 40 + (n % 7) * 9,
    failed: n >= 60 && n % 2 === 0,
  }));
  await recordPast(project, past);
}
