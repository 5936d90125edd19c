/** Node's crypto module takes milliseconds to load, and most runs hash nothing. */
export function sha256(text: string): string {
  return process.getBuiltinModule("node:crypto").hash("sha256", text);
}
