// Leaves out of the bundle what the OpenAI client would load at its start, and this package never uses.
import { readFileSync } from "node:fs";

/** @type {import("esbuild").Plugin} */
const withoutResources = {
  name: "without-resources",
  setup(build) {
    // The typed helpers for files, images, fine-tuning and so on are most of the client. Only its `post` is called here.
    build.onLoad({ filter: /openai[\\/]resources[\\/].*\.mjs$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      const classes = [...source.matchAll(/^export class (\w+) extends APIResource\b/gm)];
      if (classes.length === 0) return undefined;
      return { contents: classes.map(([, name]) => `export class ${name} {}`).join("\n") };
    });
  },
};

export default { plugins: [withoutResources], inject: ["src/light-headers.ts"] };
