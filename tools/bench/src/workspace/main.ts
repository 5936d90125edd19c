// Times check, affected and test on a generated repo, beside turbo running a vitest process per package:
// pnpm --filter @skills/bench workspace SKILLS [AFFECTED] [ROUNDS] [ROUNDS WITH REBUILDS]
import { randomUUID } from "node:crypto";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { CHECKOUT, medians, type Run, run } from "./measure.js";
import { createRepo } from "./repo.js";
import { createRandom, expectedFor, type Generated, planSkills } from "./skills.js";

const RANDOM_CHANGES = 5;

const [count = 200, domainSize = 20, rounds = 3, rebuildRounds = rounds] = process.argv.slice(2).map(Number);
if (!(count % domainSize === 0 && count > domainSize && rounds > 0)) {
  console.error("Give the number of skills, a smaller number that divides it to be affected, and the rounds.");
  process.exit(2);
}

const skills = planSkills(count, domainSize);
const root = mkdtempSync(join(tmpdir(), "skills-bench-"));
const ours = (...args: string[]): Run =>
  run(root, [process.execPath, join(CHECKOUT, "packages/cli/bin/agent-skills.js"), ...args, "--json"]);
const turbo = (): Run => run(root, ["turbo", "run", "test", "--filter=...[HEAD]"]);
const edit = ({ path }: Generated): void => appendFileSync(join(root, path, "execute.ts"), `// ${randomUUID()}\n`);
const tally = { expected: 0, missed: 0, needless: 0 };

try {
  createRepo(root, skills);
  compareRandomChanges();
  console.table(Object.fromEntries(Object.entries(timeCommands()).map(([name, runs]) => [name, medians(runs)])));
  console.log(`${count} skills, ${domainSize} affected, median of ${rounds}. Suites:`, tally);
  console.log(`${availableParallelism()} cores, load ${loadavg()[0]!.toFixed(1)}, Node ${process.version}`);
  if (tally.missed > 0) process.exitCode = 1;
} finally {
  rmSync(root, { recursive: true, force: true });
}

function compare(found: string[], expected: string[]): void {
  if (expected.length === 0) throw new Error("Nothing was expected, so nothing would be checked.");
  tally.expected += expected.length;
  tally.missed += expected.filter((name) => !found.includes(name)).length;
  tally.needless += found.filter((name) => !expected.includes(name)).length;
}

function compareRandomChanges(): void {
  const random = createRandom(7);
  for (let round = 0; round < RANDOM_CHANGES; round++) {
    // The first domain is used by all the others, so an edit there reaches furthest.
    const edited = [skills[random(domainSize)]!, skills[random(count)]!, skills[random(count)]!];
    edited.forEach(edit);
    const { packages } = JSON.parse(ours("affected", "--since", "HEAD").stdout);
    compare(
      packages.map(({ name }: { name: string }) => name),
      expectedFor(skills, edited),
    );
    run(root, ["git", "checkout", "."]);
  }
}

function timeCommands(): Record<string, Run[]> {
  const changed = skills[count - domainSize]!;
  edit(changed);
  ours("change", changed.name);
  // What the affected skills depend on is built once, before any timing.
  ours("test", "--since", "HEAD");

  const runs: Record<string, Run[]> = {};
  const record = (name: string, result: Run): string => ((runs[name] ??= []).push(result), result.stdout);
  // The two sides take turns, so that a busy machine slows both.
  for (let round = 0; round < rounds; round++) {
    record("check", ours("check"));
    record("affected", ours("affected", "--since", "HEAD"));
    const { tests } = JSON.parse(record("test --since, builds cached", ours("test", "--since", "HEAD")));
    const log = record("turbo, builds cached", turbo());
    const tested = tests.map(({ member }: { member: string }) => member);
    compare(tested, expectedFor(skills, [changed]));
    compare(
      tested,
      [...log.matchAll(/^(\S+):test: .*Test Files.* 1 passed/gm)].map(([, name]) => name!),
    );
    if (round >= rebuildRounds) continue;
    edit(changed);
    record("test --since, with rebuilds", ours("test", "--since", "HEAD"));
    edit(changed);
    record("turbo, with rebuilds", turbo());
  }
  return runs;
}
