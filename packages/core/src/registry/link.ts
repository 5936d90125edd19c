import satisfies from "semver/functions/satisfies.js";
import type { ErrorCode } from "../errors.js";
import { own } from "../json.js";
import type { SafetyTag } from "../manifest/manifest.js";
import { fullVersion } from "../manifest/version.js";
import { suggest } from "../nearest.js";
import type { Problem } from "../problem.js";
import { hasEffects } from "../run/safety.js";
import { issueText } from "../schema/json-schema.js";
import { isSkill, PARTS, type Skill } from "../skill.js";
import { checkWorkflow } from "../steps/check-plan.js";
import type { Tool, ToolFactory } from "../tool.js";

/** A skill joined to what it depends on. */
export interface Entry {
  skill: Skill;
  skills: ReadonlyMap<string, Entry>;
  tools: ReadonlyMap<string, Tool>;
  /** What its own code may do: the tags that it states and those of its tools. A workflow's count only if no step owns up to a side effect. */
  ownTags: readonly SafetyTag[];
  /** Also those of every skill that it calls. */
  tags: readonly SafetyTag[];
  /** False if it, or a skill that it calls, states no tags. */
  tagsStated: boolean;
}

/** These skills, and all that they call, however indirectly. */
export function withCalled(entries: Iterable<Entry>): Entry[] {
  const involved = new Set(entries);
  for (const { skills } of involved) for (const called of skills.values()) involved.add(called);
  return [...involved];
}

export interface Registry {
  entries: ReadonlyMap<string, Entry>;
  /** Each skill that was left out, and why. */
  refused: ReadonlyMap<Skill, Problem>;
}

/** Finds the tool that a skill means by a name, given the one that its package brought, if any. */
export type FindTool = (name: string, packaged: ToolFactory | undefined) => Tool | undefined;

/**
 * Joins skills to their dependencies. A skill that cannot be joined is refused with its dependents; the rest stand.
 * With `partial`, more skills may come later, so a workflow whose steps are not all here is not yet checked.
 */
export function link(skills: readonly Skill[], findTool: FindTool, partial = false): Registry {
  const byName = new Map<string, Skill>();
  const linked = new Map<Skill, Entry>();
  const refused = new Map<Skill, Problem>();
  const trail = new Set<Skill>();
  const verdicts = new Map<string, boolean>();

  function problem(skill: Skill, code: ErrorCode, text: string): Problem {
    return { code, skill: skill.name, file: skill.source, message: `${skill.source}: ${text}` };
  }

  /** Parsing is slow, and thousands of skills have few ranges between them. */
  function admits(range: string, version: string): boolean {
    const key = `${version} ${range}`;
    if (!verdicts.has(key)) verdicts.set(key, satisfies(fullVersion(version), range));
    return verdicts.get(key)!;
  }

  function visit(skill: Skill): Entry | Problem {
    const known = linked.get(skill) ?? refused.get(skill);
    if (known) return known;
    if (trail.has(skill)) return refuseCycle(skill);
    trail.add(skill);
    const result = join(skill);
    trail.delete(skill);
    if (!("code" in result)) linked.set(skill, result);
    else if (!refused.has(skill)) refused.set(skill, result);
    return refused.get(skill) ?? result;
  }

  function refuseCycle(start: Skill): Problem {
    const cycle = [...trail].slice([...trail].indexOf(start));
    const path = [...cycle, start].map(({ name }) => name).join(" → ");
    const text = `these skills depend on each other: ${path}. Remove one of the dependencies.`;
    for (const member of cycle) refused.set(member, problem(member, "dependency_cycle", text));
    return refused.get(start)!;
  }

  function join(skill: Skill): Entry | Problem {
    const [called, tools, missing] = [new Map<string, Entry>(), new Map<string, Tool>(), [] as string[]];
    for (const name of skill.dependencies) {
      const packaged = own(skill[PARTS].resolved, name);
      const dependency = isSkill(packaged) ? packaged : byName.get(name);
      if (!dependency) {
        const tool = findTool(name, packaged as ToolFactory | undefined);
        if (tool) tools.set(name, tool);
        else if (!skill.optional?.includes(name)) missing.push(name);
        continue;
      }
      const range = own(skill.ranges, name);
      if (range && !admits(range, dependency.version)) {
        const found = `${dependency.source} is ${dependency.version}`;
        return problem(
          skill,
          "version_mismatch",
          `${skill.name} needs ${name}@${range}, but ${found}. Change one of them.`,
        );
      }
      const entry = visit(dependency);
      if ("code" in entry) {
        const cause = byName.get(name) === dependency ? `Mend ${dependency.source} first.` : entry.message;
        return problem(skill, "missing_dependency", `${skill.name} needs ${name}, which was refused. ${cause}`);
      }
      called.set(name, entry);
    }
    if (missing.length > 0) {
      const fix = ["model", "http", "agent", "files", "queue"].includes(missing[0]!)
        ? `Pass it in tools: @skills/${missing[0]} makes one.`
        : `Install or register that skill, or pass it in tools.${suggest(missing[0]!, byName.keys())}`;
      return problem(
        skill,
        "missing_dependency",
        `${skill.name} needs ${missing.join(" and ")}, which ${missing.length > 1 ? "are" : "is"} missing. ${fix}`,
      );
    }

    const checkable = skill.steps && (!partial || skill.steps.every((step) => called.has(step.skill)));
    const misfits = checkable ? checkWorkflow(skill, called) : [];
    if (misfits.length > 0) return problem(skill, "invalid_plan", misfits.map((issue) => issueText(issue)).join(" "));
    return { skill, skills: called, tools, ...tagsOf(skill, [...called.values()], [...tools.values()]) };
  }

  const duplicates = new Map<Skill, Problem>();
  for (const skill of skills) {
    const first = byName.get(skill.name);
    if (!first) byName.set(skill.name, skill);
    else
      duplicates.set(
        skill,
        problem(skill, "duplicate_skill", `the name ${skill.name} is taken by ${first.source}. Rename one.`),
      );
  }
  const entries = new Map<string, Entry>();
  for (const skill of byName.values()) {
    const entry = visit(skill);
    if (!("code" in entry)) entries.set(skill.name, entry);
  }
  const topLevel = [...refused].filter(([skill]) => byName.get(skill.name) === skill);
  return { entries, refused: new Map([...duplicates, ...topLevel]) };
}

function tagsOf(skill: Skill, called: Entry[], tools: Tool[]): Pick<Entry, "ownTags" | "tags" | "tagsStated"> {
  const direct = [...new Set([skill, ...tools].flatMap(({ safety_tags }) => safety_tags ?? []))];
  return {
    ownTags: skill.steps && called.some(({ tags }) => hasEffects(tags)) ? [] : direct,
    tags: [...new Set([...direct, ...called.flatMap(({ tags }) => tags)])],
    tagsStated: skill.safety_tags !== undefined && called.every(({ tagsStated }) => tagsStated),
  };
}
