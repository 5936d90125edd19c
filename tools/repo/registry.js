// `npm run registry [-- --port N] [--empty]`: a local registry that holds this repository's packages, until Ctrl+C.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { seedRegistry } from "../workspace/dist/internal/shipping.js";
import { startRegistry } from "./local-registry.js";
import { ROOT } from "./prepare.js";

const { values } = parseArgs({ options: { port: { type: "string", default: "4873" }, empty: { type: "boolean" } } });
const { url, token, folder, stop } = await startRegistry({ port: Number(values.port) }).catch((error) => {
  if (error.code !== "EADDRINUSE") throw error;
  console.error(`Port ${values.port} is taken. Choose another: npm run registry -- --port 4874`);
  process.exit(1);
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop().then(() => process.exit()));

if (!values.empty) {
  await seedRegistry(ROOT, { registry: url, token, onProgress: ({ subject }) => console.error(`publish ${subject}`) });
}
const tokenFile = join(folder, "token");
writeFileSync(tokenFile, token, { mode: 0o600 });
console.log(`
The registry is at ${url}. Ctrl+C stops it and deletes what it holds. In another terminal:

  export AGENT_SKILLS_REGISTRY_TOKEN="$(cat "${tokenFile}")"`);
if (!values.empty) {
  // Not npx, whose cache would keep the packages of an earlier registry, as they have the same versions.
  const command = join(ROOT, "packages/cli/bin/agent-skills.js");
  console.log(`  node "${command}" init my-skills --scope @acme --registry ${url}`);
}
