// Shared by the core's own tests.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { defineSkill, type SkillDefinition } from "../src/define-skill.js";
import type { SkillError } from "../src/errors.js";
import type { Skill } from "../src/skill.js";

export function skill(name: string, fields: Partial<SkillDefinition<never, unknown>> = {}): Skill {
  const runs = fields.steps || fields.prompt !== undefined ? {} : { execute: () => name };
  return defineSkill({ name, description: `The ${name} skill.`, ...runs, ...fields }) as Skill;
}

export function failure(running: Promise<unknown>): Promise<SkillError> {
  return running.then(
    (result) => Promise.reject(new Error(`It should have failed, but gave ${JSON.stringify(result)}.`)),
    (error: SkillError) => error,
  );
}

/** A temporary folder with these files, removed when the test ends. */
export function folderWith(files: Record<string, string | Buffer>): string {
  const root = mkdtempSync(join(tmpdir(), "skills-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFiles(root, files);
  return root;
}

export function writeFiles(root: string, files: Record<string, string | Buffer>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
}
