import { type Execute, isSkill, PARTS, type Skill } from "../skill.js";

export interface Replaced {
  skills: Skill[];
  /** The names of every tool that they, or the skills in their packages, declare. */
  tools: string[];
}

/**
 * The same skills, except that where `codeFor` gives a function, it runs in place of the skill's code and fallbacks.
 * That reaches the copies inside packages too. Workflows and prompt-only skills have no code, and are not asked about.
 * None is isolated, since the guards of a replay do not reach another process.
 */
export function replaceCode(given: readonly Skill[], codeFor: (skill: Skill) => Execute | undefined): Replaced {
  const names = new Set(given.map(({ name }) => name));
  const tools = new Set<string>();
  const copies = new Map<Skill, Skill>();

  function copyOf(skill: Skill): Skill {
    if (copies.has(skill)) return copies.get(skill)!;
    const parts = skill[PARTS];
    for (const name of skill.dependencies) if (!isSkill(parts.resolved[name]) && !names.has(name)) tools.add(name);
    const inner = Object.entries(parts.resolved).map(([name, each]) => [name, isSkill(each) ? copyOf(each) : each]);
    const execute = parts.executor && codeFor(skill);
    const code = execute && { executor: async () => ({ default: execute }), home: undefined, parsers: undefined };
    const copy = {
      ...skill,
      ...(execute && { fallback: undefined }),
      isolation: undefined,
      [PARTS]: { ...parts, resolved: Object.fromEntries(inner), ...code },
    };
    return copies.set(skill, copy).get(skill)!;
  }
  return { skills: given.map(copyOf), tools: [...tools] };
}
