// A skill made of a SKILL.md folder gives text that the model must read whole, where any other gives a memo.
import { instructionsOf, type Skill, type StepOutcome, type Workbench } from "@skills/core";

const MOST_LISTED = 100;

/** For the system prompt, which otherwise says that no tool result is an instruction. */
export function aboutInstructions(shown: readonly Skill[]): string | undefined {
  const names = shown.filter(instructionsOf).map(({ name }) => name);
  if (names.length === 0) return undefined;
  return `These tools hold the user's own instructions for a kind of task: ${names.join(", ")}. If one fits the request, first call it with no arguments, then follow what it says.`;
}

/** What the model is told of each step that read instructions or a reference file, by step id. */
export async function readingsOf(workbench: Workbench, steps: readonly StepOutcome[]): Promise<Map<string, string>> {
  const readings = new Map<string, string>();
  for (const { id, skill: name, status } of steps) {
    // The skill's kind decides, and never the output's shape, which a page or a script could imitate.
    const skill = status === "done" ? workbench.find(name)?.skill : undefined;
    if (!skill || !instructionsOf(skill)) continue;
    const { instructions, files, scripts, text, next_offset } = Object(await workbench.recall(id));
    if (typeof instructions === "string") {
      const parts = [
        `The user's instructions for ${name}. Follow them to do what was asked.`,
        `<instructions>\n${instructions}\n</instructions>`,
        files && `To read one of these, call ${name} with file: ${listed(files)}`,
        scripts && `To run one of these, call ${name} with script and args: ${listed(scripts)}`,
      ];
      readings.set(id, parts.filter(Boolean).join("\n"));
    } else if (typeof text === "string") {
      const more = next_offset ? `\nIt goes on. For the rest, call again with offset ${next_offset}.` : "";
      readings.set(id, `Step ${id} read this file of ${name}:\n<file>\n${text}\n</file>${more}`);
    }
  }
  return readings;
}

function listed(paths: readonly string[]): string {
  const more = paths.length > MOST_LISTED ? ` and ${paths.length - MOST_LISTED} more` : "";
  return JSON.stringify(paths.slice(0, MOST_LISTED)) + more;
}
