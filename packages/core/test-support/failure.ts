import type { SkillError } from "../src/errors.js";

export function failure(running: Promise<unknown>): Promise<SkillError> {
  return running.then(
    (result) => Promise.reject(new Error(`It should have failed, but gave ${JSON.stringify(result)}.`)),
    (error: SkillError) => error,
  );
}
