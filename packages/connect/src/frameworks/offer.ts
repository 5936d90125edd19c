import { instructionsOf, type JsonSchema, type Listing, type Runtime, type Skill, SkillError } from "@skills/core";
import { checkCounts, hasEffects } from "@skills/core/internal";
import type { FrameworkOptions } from "./options.js";
import { strictSchema } from "./strict-schema.js";
import { type ToolSchema, toolSchema } from "./tool-schema.js";

/** One skill as a tool. */
export interface Offered {
  skill: Skill;
  name: string;
  description: string;
  parameters: ToolSchema;
  strict: boolean;
  hasEffects: boolean;
  /** Its side effects need a yes from the framework's own approval flow. */
  mayAsk: boolean;
}

/** The OpenAI Agents SDK would rewrite a hyphen. Every skill's own name fits. */
const TOOL_NAME = /^[A-Za-z_]\w{0,63}$/;
/** Hosts make their tools anew for each request, so each skill's schemas are worked out once. */
const [LOOSE, STRICT] = [new WeakMap<JsonSchema, ToolSchema>(), new WeakMap<JsonSchema, ToolSchema | undefined>()];

export function offer(runtime: Runtime, options: FrameworkOptions<never>): Offered[] {
  const { prefix = "", maxTools = 128, approve, safety } = options;
  checkCounts({ maxTools });
  const listings = chosen(runtime, options);
  if (listings.length > maxTools) {
    const fix = "Choose some with `only`, by hand or with createShortlist, or raise maxTools if your model takes more.";
    throw new SkillError("invalid_options", `${listings.length} skills are more than ${maxTools} tools. ${fix}`);
  }
  return listings.map(({ skill, safety_tags }) => {
    const name = prefix + skill.name;
    if (!TOOL_NAME.test(name)) {
      const rule =
        "A tool's name has at most 64 letters, digits and underscores, and no digit first. Change the prefix.";
      throw new SkillError("invalid_options", `The prefix gives the name ${JSON.stringify(name)}. ${rule}`);
    }
    const strict = options.strict ? kept(STRICT, skill.inputs, strictSchema) : undefined;
    return {
      skill,
      name,
      description: skill.description,
      parameters: strict ?? kept(LOOSE, skill.inputs, toolSchema),
      strict: strict !== undefined,
      hasEffects: hasEffects(safety_tags),
      // A SKILL.md's scripts need approval at every level.
      mayAsk: approve === "framework" && hasEffects(safety_tags) && (safety !== "open" || !!instructionsOf(skill)),
    };
  });
}

function chosen(runtime: Runtime, { only, safety, allow, caller }: FrameworkOptions<never>): readonly Listing[] {
  let listings = runtime.list({ safety });
  if (only) {
    const byName = new Map(listings.map((listing) => [listing.skill.name, listing]));
    // `get` throws for a mistyped name, with the nearest ones.
    const names = only.map((each) => runtime.get(typeof each === "string" ? each : each.name).name);
    listings = [...new Set(names)].flatMap((name) => byName.get(name) ?? []);
  } else listings = listings.filter(({ skill }) => !instructionsOf(skill)?.manualOnly);
  // This only spares the model a refusal. The run applies the rules, also to a caller who is not known yet.
  if (caller === undefined || typeof caller === "function") return listings;
  return listings.filter(({ skill }) => runtime.find(skill.name, { caller, allow }));
}

function kept<T>(cache: WeakMap<JsonSchema, T>, schema: JsonSchema, make: (schema: JsonSchema) => T): T {
  if (!cache.has(schema)) cache.set(schema, make(schema));
  return cache.get(schema) as T;
}
