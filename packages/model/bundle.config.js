// Keeps the start quick, and leaves out of the bundle what the OpenAI client would load or do, and this package never uses.
import { readFileSync } from "node:fs";
import { fewFiles } from "../../tools/repo/few-files.js";

/** @type {[file: RegExp, find: string, put: string][]} */
const EDITS = [
  // It copies the details of each request and reply, for a log that is off.
  [/openai.internal.utils.log\.mjs$/, "formatRequestDetails = (details) => {", "$& return undefined;"],
  // No body here is a stream, and to read this global loads Node's web streams.
  [/openai.client\.mjs$/, "globalThis.ReadableStream", "undefined"],
];

/** @type {import("esbuild").Plugin} */
const trimClient = {
  name: "trim-client",
  setup(build) {
    // The typed helpers for files, images, fine-tuning and so on are most of the client. Only its `post` is called here.
    build.onLoad({ filter: /openai[\\/]resources[\\/].*\.mjs$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      const classes = [...source.matchAll(/^export class (\w+) extends APIResource\b/gm)];
      if (classes.length === 0) return undefined;
      return { contents: classes.map(([, name]) => `export class ${name} {}`).join("\n") };
    });
    for (const [filter, find, put] of EDITS) {
      build.onLoad({ filter }, ({ path }) => {
        const source = readFileSync(path, "utf8");
        if (!source.includes(find)) throw new Error(`${path} no longer holds ${find}. Update bundle.config.js.`);
        return { contents: source.replaceAll(find, put) };
      });
    }
  },
};

/** @param {string} part */
const loadedBefore = (part) => (/index|proxy|light-headers/.test(part) ? [] : ["src/index.ts", "src/chat.ts"]);

export default { plugins: [trimClient, fewFiles(loadedBefore)], inject: ["src/light-headers.ts"] };
