// Times check, affected and test on a generated repo, beside turbo running a vitest process per package:
// pnpm --filter @skills/bench workspace SKILLS [AFFECTED] [ROUNDS] [ROUNDS WITH BUILDS]
import { randomUUID } from "node:crypto";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { CHECKOUT, medians, type Run, run } from "./measure.js";
import { createRepo } from "./repo.js";
import { createRandom, expectedFor, type Generated, planSkills } from "./skills.js";

const RANDOM_CHANGES = 5;

const [count = 200, domainSize = 20, rounds = 3, buildRounds = rounds] = process.argv.slice(2).map(Number);
if (!(count % domainSize === 0 && count > domainSize && rounds > 0)) {
  console.error("Give the number of skills, a smaller number that divides it to be affected, and the rounds.");
  process.exit(2);
}

const skills = planSkills(count, domainSize);
const root = mkdtempSync(join(tmpdir(), "skills-bench-"));
const ours = (...args: string[]): Run =>
  run(root, [process.execPath, join(CHECKOUT, "packages/cli/bin/agent-skills.js"), ...args, "--json"]);
const turbo = (): Run => run(root, ["turbo", "run", "test", "--filter=...[HEAD]"]);
const append = ({ path }: Generated, file: string, commentMark: string): void =>
  appendFileSync(join(root, path, file), `${commentMark} ${randomUUID()}\n`);
const edit = (skill: Generated): void => append(skill, "execute.ts", "//");
const tally = { expected: 0, missed: 0, needless: 0 };

try {
  createRepo(root, skills);
  compareRandomChanges();
  timeCommands();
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

function timeCommands(): void {
  const changed = skills[count - domainSize]!;
  const expected = expectedFor(skills, [changed]);
  edit(changed);
  ours("change", changed.name);
  // What the affected skills depend on is built once, before any timing.
  ours("test", "--since", "HEAD");
  const repeat = (...args: string[]): object => medians(Array.from({ length: rounds }, () => ours(...args)));
  console.table({ check: repeat("check"), affected: repeat("affected", "--since", "HEAD") });

  function race(times: number, prepare: () => void): Record<string, number> {
    const runs: { ours: Run[]; turbo: Run[] } = { ours: [], turbo: [] };
    // The two sides take turns, so that a busy machine slows both.
    for (let round = 0; round < times; round++) {
      prepare();
      runs.ours.push(ours("test", "--since", "HEAD"));
      prepare();
      runs.turbo.push(turbo());
      const tested = JSON.parse(runs.ours[round]!.stdout).tests.map(({ member }: { member: string }) => member);
      const passed = runs.turbo[round]!.stdout.matchAll(/^(\S+):test: .*Test Files.* 1 passed/gm);
      compare(tested, expected);
      compare(
        tested,
        [...passed].map(([, name]) => name!),
      );
    }
    const [us, them] = [medians(runs.ours), medians(runs.turbo)];
    return {
      "test --since": us.seconds,
      turbo: them.seconds,
      "times faster": Number((them.seconds / us.seconds).toFixed(2)),
      "our CPU": us.cpuSeconds,
      "turbo's CPU": them.cpuSeconds,
    };
  }
  console.table({
    "all built": race(rounds, () => {}),
    ...(buildRounds > 0 && {
      "code edited": race(buildRounds, () => edit(changed)),
      "contract edited": race(buildRounds, () => append(changed, "SKILL.yaml", "#")),
      "only turbo's cache kept": race(buildRounds, forgetBuilds),
    }),
  });
}

/** As in CI, on a new checkout with turbo's cache restored. */
function forgetBuilds(): void {
  const folders = ["node_modules/.cache", ...skills.flatMap(({ path }) => [`${path}/dist`, `${path}/.turbo`])];
  for (const folder of folders) rmSync(join(root, folder), { recursive: true, force: true });
}
