import { buildSkills } from "@skills/workspace";
import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { skillFolders } from "../find-skills.js";
import { columns, note, paint } from "../print/terminal.js";
import { readSettings } from "../settings.js";

export default async function build(given: Arguments): Promise<Outcome> {
  const result = await buildSkills(skillFolders(given, await readSettings()));
  for (const { message } of result.problems) note(paint("red", "Not built: "), message);
  const failed = result.problems.length > 0;
  const lines = columns(result.built.map((skill) => [`${skill.package}@${skill.version}`, skill.folder]));
  const nothing = failed
    ? ""
    : "There is nothing to build. A skill folder needs a build only once it has a package.json.";
  return { result, failed, text: lines.join("\n") || nothing };
}
