// Bundles page/ into a module of texts, so that the studio needs no files beside its code.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const INLINED = ["preact", "eventsource-parser"];
const licences = INLINED.map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);

const { outputFiles } = await build({
  entryPoints: { studio: "page/main.tsx" },
  outdir: "out",
  bundle: true,
  minify: true,
  write: false,
  target: ["chrome123", "firefox120", "safari17.5"],
  footer: { js: `/*! ${licences.join("\n")} */` },
});
const built = (end) => outputFiles.find(({ path }) => path.endsWith(end)).text;

const files = {
  "/": { type: "text/html", text: readFileSync("page/index.html", "utf8") },
  "/icon.svg": { type: "image/svg+xml", text: readFileSync("page/icon.svg", "utf8") },
  "/studio.js": { type: "text/javascript", text: built(".js") },
  "/studio.css": { type: "text/css", text: built(".css") },
};
writeFileSync("src/studio/page.generated.js", `export default ${JSON.stringify(files)};\n`);
