export interface Generated {
  name: string;
  package: string;
  path: string;
  uses: Generated[];
}

/** Whole numbers below a bound, the same on every run. */
export function createRandom(seed: number): (below: number) => number {
  let state = seed;
  return (below) => (state = (state * 48_271) % 2_147_483_647) % below;
}

/**
 * Skills in domains of one size. Each calls up to two earlier ones of its domain, and one in four also calls one
 * of the first domain. So a change to the first skill of the last domain affects exactly that domain.
 */
export function planSkills(count: number, domainSize: number): Generated[] {
  const random = createRandom(2027);
  const skills: Generated[] = [];
  for (let at = 0; at < count; at++) {
    const earlier = at % domainSize;
    const neighbours = earlier > 0 ? [at - 1 - random(earlier), at - 1 - random(earlier)] : [];
    const common = at >= domainSize && random(4) === 0 ? [random(Math.min(domainSize, 5))] : [];
    const uses = [...new Set([...neighbours, ...common])].map((index) => skills[index]!);
    const name = `skill_${at}`;
    skills.push({
      name,
      package: `@bench/skill-${at}`,
      path: `skills/domain_${Math.floor(at / domainSize)}/${name}`,
      uses,
    });
  }
  return skills;
}

/** The packages that an edit to some skills affects, worked out from the plan alone and not from the repo. */
export function expectedFor(skills: readonly Generated[], edited: readonly Generated[]): string[] {
  const affected = new Set(edited);
  for (const skill of skills) if (skill.uses.some((used) => affected.has(used))) affected.add(skill);
  return [...affected].map((skill) => skill.package);
}

export function filesOf({ name, package: packageName, uses }: Generated): Record<string, string> {
  const manifest = {
    name: packageName,
    version: "1.0.0",
    type: "module",
    exports: { ".": { types: "./dist/index.d.ts", default: "./dist/index.js" } },
    files: ["dist", "SKILL.yaml"],
    scripts: { build: "build-skill", test: "vitest run" },
    dependencies: {
      "@skills/core": "^1.0.0",
      ...Object.fromEntries(uses.map((used) => [used.package, "workspace:^1.0.0"])),
    },
  };
  const call = uses[0] ? `await context.run("${uses[0].name}", input);` : "";
  return {
    "package.json": JSON.stringify(manifest, null, 2),
    "SKILL.yaml": `name: ${name}
version: 1.0.0
description: Use when a text must be measured. Do not use for files.
safety_tags: []
dependencies: [${uses.map((used) => used.name).join(", ")}]
parameters:
  text: {type: string, description: What to measure}
output:
  type: object
  properties: {length: {type: integer}}
  required: [length]
`,
    "execute.ts": `import type { Context, Input, Output } from "./dist/types.js";

export default async function execute(context: Context, input: Input): Promise<Output> {
  ${call}
  return { length: input.text.length };
}
`,
    "execute.test.ts": `import { expect, it } from "vitest";
import skill from "${packageName}";

it("measures a text", async () => {
  expect((await skill.run({ text: "tea" })).output).toEqual({ length: 3 });
});

it("refuses a number", async () => {
  await expect(skill.run({ text: 3 })).rejects.toMatchObject({ code: "invalid_input" });
});
`,
  };
}
