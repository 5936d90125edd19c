// A cache may restore a `dist` that was built from other files than today's: turbo sees none that git ignores, none
// outside the package, and no install. So each build says inside its `dist` what it read, and the two travel together.
import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CONTRACT_FILE, installedFolder, readPackageJson } from "@skills/core/tooling";
import { filesIn, hashFiles, hashOf } from "../files/hash-files.js";
import { pathFrom } from "../files/paths.js";

const VERSION = 1;
const RECEIPT = "dist/.receipt.json";

interface Receipt {
  /** Call it just before the file is read, so that an edit during the build shows afterwards. */
  note(file: string): void;
  /** For when all else in `dist` is written. */
  write(): void;
}

/** Starts the receipt of a build that has read nothing yet. */
export function openReceipt(given: string): Receipt {
  const folder = realpathSync(given);
  const setting = settingOf(folder);
  const sources = new Map<string, string>();
  return {
    note(file) {
      const path = pathFrom(folder, file);
      sources.set(path, hashFiles(folder, [path]));
    },
    write: () => writeFileSync(join(folder, RECEIPT), textOf(folder, setting, sources)),
  };
}

/** The receipt, if `dist` is exactly what a build wrote from the files that are here now. */
export function validReceipt(folder: string): string | undefined {
  try {
    const text = readFileSync(join(folder, RECEIPT), "utf8");
    const paths: string[] = JSON.parse(text).sources;
    const sources = new Map(paths.map((path) => [path, hashFiles(folder, [path])]));
    return text === textOf(folder, settingOf(folder), sources) ? text : undefined;
  } catch {
    // It is missing or damaged, or a file that it names is gone.
    return undefined;
  }
}

function textOf(folder: string, setting: string, read: ReadonlyMap<string, string>): string {
  const sources = [...read.keys()].sort();
  const outputs = filesIn(folder, "dist/**").filter((file) => file !== RECEIPT);
  const hash = hashOf([setting, ...sources.map((path) => read.get(path)!), hashFiles(folder, outputs)]);
  return `${JSON.stringify({ version: VERSION, sources, hash })}\n`;
}

/** The contract and templates, and the installed versions of the builder and the dependencies. */
function settingOf(folder: string): string {
  const contract = readdirSync(folder).filter((name) => CONTRACT_FILE.test(name));
  const { dependencies, peerDependencies } = existsSync(join(folder, "package.json")) ? readPackageJson(folder) : {};
  const versions = ["@skills/workspace", ...Object.keys({ ...dependencies, ...Object(peerDependencies) })].map(
    (name) => {
      const installed = installedFolder(name, folder);
      return `${name}@${installed && readPackageJson(installed).version}`;
    },
  );
  return hashOf([hashFiles(folder, contract.sort()), ...versions]);
}
