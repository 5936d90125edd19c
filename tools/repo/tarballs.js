// `npm run tarballs -- FOLDER [PACKAGE…]`: packs those packages with what they need, or all of them.
import { resolve } from "node:path";
import { NO_REGISTRY, packInto } from "./pack.js";

const [given, ...wanted] = process.argv.slice(2);
if (!given || given.startsWith("-")) {
  console.error("Name a folder, and any packages, as in: npm run tarballs -- ../my-app/vendor research_note cli");
  process.exit(2);
}
const folder = resolve(process.env.INIT_CWD ?? ".", given);
const tarballs = await packInto(folder, wanted).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
console.log(`Packed ${tarballs.map(({ name }) => name).join(", ")}. In your project:

  echo "${NO_REGISTRY}" >> .npmrc
  npm install "${folder}"/skills-*.tgz`);
