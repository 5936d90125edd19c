import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readFiles, skillFiles, writeFiles } from "./rig/fixtures.js";
import { cli, inChild } from "./rig/processes.js";
import { audit, type Receipt } from "./rig/receipts.js";
import { type Row, type Setting, Tally, times } from "./rig/scenario.js";

const FAULT = "Five stores, 8 writers, a disk that fills";

/** On a tmpfs of 4 MB, half of which is ballast that is removed once the writers have filled the rest. */
export default async function* fullDisk({ folder }: Setting): AsyncIterable<Row> {
  const disk = join(folder, "disk");
  mkdirSync(disk);
  if (spawnSync("mount", ["-t", "tmpfs", "-o", "size=4m", "tmpfs", disk]).status !== 0) {
    return yield { fault: FAULT, checked: 0, lost: [], note: "Not run: it needs the right to mount a tmpfs" };
  }
  try {
    const home = join(disk, "home");
    const write = async (name: string, count: number): Promise<Receipt[]> =>
      (await inChild<Receipt>(import.meta.resolve("./rig/receipts.js"), "write", [home, name, count])).reports;
    writeFileSync(join(disk, "ballast"), Buffer.alloc(2_000_000));
    const receipts = (await Promise.all(times(8, (at) => write(`full${at}`, 20)))).flat();
    yield await throughCli(folder, disk);

    const tally = new Tally();
    const refusals = receipts
      .flatMap((each) => [each.trace, each.artifact, each.cached, each.approval, each.job])
      .filter((kept) => !kept);
    tally.expect(receipts.length === 160 && refusals.length > 0, "A writer died, or the disk never filled.");
    tally.expect(!readFiles(home).some(([path]) => path.endsWith(".draft")), "A failed write left a draft.");
    rmSync(join(disk, "ballast"));
    const later = await write("later", 8);
    tally.expect(
      later.filter((each) => each.trace && each.approval && each.job).length === 8,
      "No recovery with room.",
    );
    await audit(home, [...receipts, ...later], tally);
    yield tally.row(FAULT, `${refusals.length} writes refused and reported`);
  } finally {
    execFileSync("umount", [disk]);
  }
}

async function throughCli(folder: string, disk: string): Promise<Row> {
  const project = writeFiles(join(folder, "project"), {
    ...skillFiles("works", "return 'tea';"),
    ...skillFiles("fails", "throw new Error('No tea.');"),
  });
  // The writers may have left a few blocks.
  spawnSync("dd", ["if=/dev/zero", `of=${join(disk, "rest")}`, "bs=4k", "count=1024"]);
  const tally = new Tally();
  for (const home of ["home", "new"]) {
    for (const [skill, says] of Object.entries({ works: "tea", fails: "No tea." })) {
      const { failed, stdout, stderr } = await cli(["run", skill], project, { AGENT_SKILLS_HOME: join(disk, home) });
      tally.expect(failed === (skill === "fails") && (stdout + stderr).includes(says), `${skill} gave: ${stderr}`);
      tally.expect(stderr.includes("trace was not stored"), `The command did not report the lost trace of ${skill}.`);
    }
  }
  return tally.row("The command line on a full disk", "Runs end as usual, and warn");
}
