import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const TINS = { tins: { type: "integer", minimum: 1 }, wrap: { type: "boolean", default: false } };

/** Each skill's manifest, and the body of its executor. `note` writes to the ledger. */
const SKILLS: Record<string, [manifest: object, code: string]> = {
  price: [{ parameters: TINS }, 'note("priced"); return { tea: "龙井", yuan: input.tins * 8, wrap: input.wrap };'],
  stall: [
    // Loading its code counts, and a busy machine must get as far as `defer`.
    { timeout: "1s" },
    'context.defer(() => note(context.signal.aborted ? "stopped" : "left running")); await new Promise(() => {});',
  ],
  order: [
    { parameters: TINS, safety_tags: ["writes_data"] },
    "note(`ordered ${input.tins}`); return { placed: true };",
  ],
  stock: [{ fallback: [{ source: "estimate" }] }, 'throw new Error("The depot is down.");'],
};

/** A project of plain skill folders, which every way in can load. */
export function writeShop(folder: string): void {
  for (const [name, [fields, code]] of Object.entries(SKILLS)) {
    const skill = join(folder, "skills/shop", name);
    mkdirSync(skill, { recursive: true });
    const manifest = { name, description: `The shop's ${name} skill.`, safety_tags: [], ...fields };
    writeFileSync(join(skill, "SKILL.yaml"), JSON.stringify(manifest));
    writeFileSync(
      join(skill, "execute.js"),
      `import { appendFileSync } from "node:fs";
      const note = (line) => appendFileSync(${JSON.stringify(join(folder, "ledger"))}, line + "\\n");
      export default async function execute(context, input) { ${code} }
      export const sources = { estimate: () => ({ tins: 40 }) };`,
    );
  }
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  writeFileSync(join(folder, "ledger"), "");
}

/** What the skills' code has really done since the last look, in whichever process it ran. */
export function takeLedger(folder: string): string[] {
  const lines = readFileSync(join(folder, "ledger"), "utf8").split("\n").filter(Boolean);
  writeFileSync(join(folder, "ledger"), "");
  return lines;
}
