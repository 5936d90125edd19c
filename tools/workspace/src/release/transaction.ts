import { mkdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { encode } from "../files/encoding.js";
import { gitBytes } from "../git/git.js";
import type { Edit } from "./edits.js";
import { ANY_CONTENT, closeJournal, fingerprint, saveJournal, undoJournal } from "./journal.js";
import { buildAfresh, install } from "./pnpm.js";
import type { OnProgress } from "./progress.js";
import { commit } from "./repository.js";

interface Transaction {
  root: string;
  edits: readonly Edit[];
  message: string;
  /** The packages that `verify` builds from the edited files. */
  packages: readonly string[];
  onProgress: OnProgress;
}

const LOCKFILE = "pnpm-lock.yaml";
const [EXECUTABLE, SYMLINK] = ["100755", "120000"];

/** Makes the edits, and commits them if `verify` passes. If anything fails, the files are as they were. */
export async function commitVerified<Result>(
  { root, edits, message, packages, onProgress }: Transaction,
  verify: () => Promise<Result>,
): Promise<Result> {
  const contents = new Map<Edit, Buffer | undefined>();
  for (const edit of edits) contents.set(edit, await bytesOf(root, edit));
  const written = edits.map((edit) => [edit.path, fingerprint(contents.get(edit))]);
  const files = { ...Object.fromEntries(written), [LOCKFILE]: ANY_CONTENT };

  await saveJournal(root, { files });
  try {
    for (const [edit, bytes] of contents) {
      onProgress({ stage: "write", subject: edit.path });
      await write(root, edit, bytes);
    }
    onProgress({ stage: "install", subject: LOCKFILE });
    await install(root, { frozen: edits.length === 0 });
    files[LOCKFILE] = fingerprint(await readFile(join(root, LOCKFILE)));
    await saveJournal(root, { files });
    const result = await verify();
    if (edits.length > 0) {
      onProgress({ stage: "commit", subject: message.split("\n")[0]! });
      await saveJournal(root, { files, committing: true });
      await commit(root, Object.keys(files), message);
    }
    await closeJournal(root);
    return result;
  } catch (error) {
    await recover(root);
    if (edits.length > 0) await buildAfresh(root, packages).catch(() => {});
    throw error;
  }
}

/** Takes back the uncommitted edits of a run that failed or was killed. */
export async function recover(root: string): Promise<void> {
  // The next install repairs node_modules too, so a failure here must not hide the first.
  if (await undoJournal(root)) await install(root, { frozen: true }).catch(() => {});
}

async function bytesOf(root: string, edit: Edit): Promise<Buffer | undefined> {
  if (edit.kind === "remove") return undefined;
  if (edit.kind === "write") return encode(edit);
  return gitBytes(root, ["cat-file", "--filters", `--path=${edit.path}`, edit.blob]);
}

async function write(root: string, edit: Edit, bytes: Buffer | undefined): Promise<void> {
  const file = join(root, edit.path);
  const mode = edit.kind === "restore" ? edit.mode : undefined;
  if (edit.kind !== "write") await rm(file, { force: true });
  if (!bytes) return;
  await mkdir(dirname(file), { recursive: true });
  if (mode === SYMLINK) await symlink(bytes, file);
  else await writeFile(file, bytes, { mode: mode === EXECUTABLE ? 0o777 : 0o666 });
}
