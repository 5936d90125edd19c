/** A plain folder may write `1.10`. Comparing it takes the three-part form. */
export function fullVersion(version: string): string {
  return /^\d+(\.\d+)?$/.test(version) ? `${version}.0.0`.split(".").slice(0, 3).join(".") : version;
}
