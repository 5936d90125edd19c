/** Who notices when a file changes: no one, its skill's evals, its own package's tests, or everything that uses it. */
type FileRole = "docs" | "cases" | "test" | "source";

const DOCS = /^(readme|changelog|licen[cs]e)(([._-][a-z]{2}([_-][a-z]{2,4})?)?\.(md|txt))?$/i;
const CASES = /^eval\.ya?ml$/i;
const TEST = /\.(test|spec)(-d)?\.[cm]?[jt]sx?$|^tests?\/|(^|\/)__(tests|snapshots|fixtures|mocks)__\//;

/** `path` is relative to the package. Only its top-level README is docs: one further in may be a template. */
export function roleOf(path: string): FileRole {
  if (DOCS.test(path)) return "docs";
  if (CASES.test(path)) return "cases";
  return TEST.test(path) ? "test" : "source";
}
