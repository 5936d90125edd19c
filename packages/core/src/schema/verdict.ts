import type { Issue, Path } from "./json-schema.js";

export type Fit = { verdict: "yes" } | ({ verdict: "no" | "unknown" } & Issue);

export const YES: Fit = Object.freeze({ verdict: "yes" });

export function no(path: Path, message: string): Fit {
  return { verdict: "no", path, message };
}

export function unknown(path: Path, message: string): Fit {
  return { verdict: "unknown", path, message };
}

/** The worst of several verdicts that must all hold. */
export function all(results: readonly Fit[]): Fit {
  return results.find(({ verdict }) => verdict === "no") ?? results.find(({ verdict }) => verdict !== "yes") ?? YES;
}
