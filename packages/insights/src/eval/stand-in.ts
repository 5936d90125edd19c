import { type Context, createSkill, instructionsOf, type Listing, type Skill } from "@skills/core";
import { guidanceOf, hasEffects, INSTRUCTIONS } from "@skills/core/internal";
import { exampleOf } from "@skills/core/tooling";

/**
 * A skill that looks the same to the model and checks its input alike, but has none of the real one's code, steps,
 * fallbacks or dependencies. Fields are copied by name, so that no way to run can come along.
 */
export function standInFor(
  { skill, safety_tags: tags, readOnly }: Listing,
  returns: unknown,
  onCall: (context: Context, input: unknown) => void,
): Skill {
  const { name, version, description, domain, examples, inputs, output } = skill;
  // One that states no tags must stay so, as the agent treats it with more care.
  const safety_tags = readOnly || hasEffects(tags) ? tags : undefined;
  const looks = { name, version, description, domain, tags: skill.tags, examples, inputs, output, safety_tags };
  const guidance = guidanceOf(skill);
  const instructions = instructionsOf(skill);
  function execute(context: Context, input: unknown): unknown {
    onCall(context, input);
    if (instructions) return returns ?? { instructions: instructions.body };
    return returns ?? (Object.keys(output).length > 0 ? exampleOf(output, output, 2) : "Done.");
  }
  const standIn = createSkill({
    manifest: { ...looks, dependencies: [], ranges: {}, timeout: "1m" },
    source: skill.source,
    templates: guidance ? { "prompt.md": guidance } : undefined,
    load: () => ({ default: execute }),
    // A sample may miss a pattern or a format, and the model must not be told that the skill failed for that.
    validators: { input: undefined as never, output: () => true },
  });
  // The agent words its prompt otherwise for a SKILL.md. This is only its text: no script can run from it.
  return { ...standIn, ...(instructions && { [INSTRUCTIONS]: instructions }) };
}
