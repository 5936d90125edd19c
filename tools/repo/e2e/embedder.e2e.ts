// A project installs the agent and the optional library, and ranks with a real model from the hub.
import { inject, expect, test } from "vitest";
import { temporaryFolder } from "./folder.js";

const project = temporaryFolder();

const SCRIPT = `
import { createShortlist } from "@skills/agent";
import { createFileStore } from "@skills/core";
import { createEmbedder } from "@skills/model";

const skills = [
  { name: "forecast", description: "Predicts rain and sunshine." },
  { name: "fx", description: "Converts money. Do not use to ask whether to take an umbrella." },
  { name: "mail", description: "给同事发送邮件。" },
  { name: "trains", description: "Lists departures from a railway station." },
];
const { name, embed } = createEmbedder({ local: process.argv[2] });
const result = { embedded: 0, warnings: [], best: [] };
const embedder = { name, embed: (texts, options) => ((result.embedded += texts.length), embed(texts, options)) };
const onWarning = (message) => result.warnings.push(message);
const shortlist = createShortlist(skills, { embedder, store: createFileStore("vectors"), embedTimeoutMs: 200_000, onWarning });
for (const request of ["Should I take an umbrella?", "帮我发送一封邮件"]) result.best.push((await shortlist.find(request))[0]?.name);
console.log(JSON.stringify(result));
`;

async function rankWith(model: string): Promise<{ embedded: number; warnings: string[]; best: (string | null)[] }> {
  return JSON.parse(await project.run(process.execPath, "rank.mjs", model));
}

test("a local model finds a skill by meaning, once its library is installed", async () => {
  const model = "Xenova/all-MiniLM-L6-v2";
  project.write("package.json", "{}");
  project.write(".npmrc", `@skills:registry=${inject("registry").url}\n`);
  project.write("rank.mjs", SCRIPT);
  await project.run("npm", "install", "@skills/agent", "@skills/core", "@skills/model");
  const without = await rankWith(model);
  expect(without.best).toEqual([null, "mail"]);
  expect(without.warnings[0]).toContain("npm install @huggingface/transformers");

  // onnxruntime's script would fetch GPU libraries. The package holds the CPU ones.
  await project.run("npm", "install", "--ignore-scripts", "@huggingface/transformers");
  expect(await rankWith(model)).toMatchObject({ best: ["forecast", "mail"], warnings: [] });
  // A second process embeds only the two requests.
  expect(await rankWith(model)).toEqual({ best: ["forecast", "mail"], warnings: [], embedded: 2 });

  const downloaded = `node_modules/@huggingface/transformers/.cache/${model}`;
  expect(await rankWith(downloaded)).toMatchObject({ best: ["forecast", "mail"], warnings: [] });
  expect((await rankWith("./no/such/folder")).warnings[0]).toContain("onnx/model_quantized.onnx");
});
