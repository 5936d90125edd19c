/** Who notices when a file changes: no one, its own package's tests, or everything that uses the package. */
export type FileRole = "docs" | "test" | "source";

const DOCS = /^(readme|changelog|licen[cs]e)(([._-][a-z]{2}([_-][a-z]{2,4})?)?\.(md|txt))?$/i;
const TEST = /\.(test|spec)(-d)?\.[cm]?[jt]sx?$|^tests?\/|(^|\/)__(tests|snapshots|fixtures|mocks)__\//;

/** `path` is relative to the package. Only its top-level README is docs: one further in may be a template. */
export function roleOf(path: string): FileRole {
  if (DOCS.test(path)) return "docs";
  return TEST.test(path) ? "test" : "source";
}
