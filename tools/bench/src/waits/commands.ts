// Each command, in a generated repo of skill packages.
import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../workspace/measure.js";
import { createRepo } from "../workspace/repo.js";
import { type Generated, planSkills } from "../workspace/skills.js";
import { askHttp, openMcp } from "./clients.js";
import { addressOf, BIN, cellOf, cellText, finish, type Place } from "./processes.js";
import { sinceStart, timeCalls, type Wait, whileRunning } from "./processes.js";
import { startRegistryWithCore } from "./registry.js";

const DOMAIN_SIZE = 10;
const REQUESTS = 200;
const MOST_BUILT = 200;
const INPUT = { text: "tea" };
const GIT = ["git", "-c", "user.name=bench", "-c", "user.email=bench@example.org"];

/** The cell of each row, by its label. */
export async function timeCommands(
  place: Place,
  count: number,
  { rounds, mockRegistry }: { rounds: number; mockRegistry: string },
): Promise<Map<string, string>> {
  const skills = planSkills(count, DOMAIN_SIZE);
  rmSync(place.cwd, { recursive: true, force: true });
  createProject(place.cwd, skills);
  // The first skill of the last domain, which the other nine call.
  const edited = skills[count - DOMAIN_SIZE]!;
  const { name, path } = edited;
  const cells = new Map<string, string>();
  const command = (line: string) => () => finish(place, [BIN, ...line.split(" ")]);
  async function time(label: string, measure: () => Promise<Wait>): Promise<void> {
    // Its row comes before any that `measure` adds.
    cells.set(label, "");
    cells.set(label, await cellOf(rounds, measure));
  }

  await time("Node with nothing to do", () => finish(place, ["-e", ""]));
  for (const line of ["--help", "list", "find measure a text", "run skill_0 --text tea", "check", "eval"]) {
    await time(`\`${line}\``, command(line));
  }

  await time("`serve`, to its first answer", () =>
    whileRunning(place, [BIN, "serve", "--port", "0"], async (server, began) => {
      const url = new URL("/skills/skill_0/run", await addressOf(server));
      await askHttp(url, INPUT);
      const started = sinceStart(server, began);
      cells.set("`serve`, a request", cellText(await timeCalls(server, REQUESTS, () => askHttp(url, INPUT))));
      return started;
    }),
  );
  await time("`mcp`, to its tool list", () =>
    whileRunning(place, [BIN, "mcp"], async (server, began) => {
      const call = await openMcp(server);
      const started = sinceStart(server, began);
      await call("skill_0", INPUT);
      cells.set("`mcp`, a call", cellText(await timeCalls(server, REQUESTS, () => call("skill_0", INPUT))));
      return started;
    }),
  );
  await time("`studio`, to its catalogue", () =>
    whileRunning(place, [BIN, "studio", "--port", "0"], async (server, began) => {
      const link = await addressOf(server);
      const authorization = `Bearer ${link.hash.replace("#key=", "")}`;
      await askHttp(new URL("/reports/catalogue", link), undefined, { authorization });
      return sinceStart(server, began);
    }),
  );
  // The servers have left their runs to read.
  for (const line of ["trace", "trace last"]) await time(`\`${line}\``, command(line));

  // A first build takes half a second of CPU for each skill.
  if (count <= MOST_BUILT) {
    cells.set("`build`, the first", cellText(await command("build")()));
    await time("`build`, with nothing changed", command("build"));
  }

  const edit = (): void => appendFileSync(join(place.cwd, path, "execute.ts"), `// ${randomUUID()}\n`);
  edit();
  await command(`change ${name}`)();
  await time("`affected --since HEAD`, 10 affected", command("affected --since HEAD"));
  await time("`build --since HEAD`, 10 built and tested", () => (edit(), command("build --since HEAD")()));
  commitAll(place.cwd);
  // The mock has every package, as a team's registry would. To fill a real one with thousands would take an hour.
  await time("`release --dry-run`, of all that is pending", command(`release --dry-run --registry ${mockRegistry}`));
  await time("`release SKILL --dry-run`", command(`release ${name} --dry-run --registry ${mockRegistry}`));

  const { url, token, stop } = await startRegistryWithCore();
  const publisher = { ...place, env: { ...place.env, AGENT_SKILLS_REGISTRY_TOKEN: token } };
  const release = (skill: string) => finish(publisher, [BIN, "release", skill, "--registry", url]);
  try {
    for (const used of calledBy(edited)) await release(used.name);
    await time("`release SKILL`, tested and published", async () => {
      edit();
      await command(`change ${name}`)();
      commitAll(place.cwd);
      const released = await release(name);
      if (!released.stdout.startsWith("Released")) throw new Error(`${name} was not released: ${released.stdout}`);
      return released;
    });
  } finally {
    await stop();
  }
  return cells;
}

/** All that a skill calls, each after those that it calls in turn. */
function calledBy({ uses }: Generated): Generated[] {
  return [...new Set(uses.flatMap((used) => [...calledBy(used), used]))];
}

function commitAll(root: string): void {
  run(root, [...GIT, "add", "."]);
  run(root, [...GIT, "commit", "-qm", "Edit a skill"]);
}

function createProject(root: string, skills: readonly Generated[]): void {
  for (const { path, name } of skills) {
    mkdirSync(join(root, path), { recursive: true });
    writeFileSync(join(root, path, "eval.yaml"), `should_call: [measure this with ${name.replace("_", " ")}]\n`);
  }
  writeFileSync(join(root, "agent-skills.yaml"), "safety: confirm\n");
  createRepo(root, skills);
}
