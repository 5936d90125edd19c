import { SkillError } from "../errors.js";

/** Unwinds the calls around a question. The run itself ends with an error that names the saved approval. */
export function pausing(): SkillError {
  return new SkillError("paused", "The run is pausing for an approval.", { acted: false });
}
