/** A key as it can stand in a URL or a Redis pattern. The name of a prefix is a prefix of the name. */
export function safeName(key: string): string {
  return key.replace(/[^a-z0-9-]/g, (sign) => `_${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
