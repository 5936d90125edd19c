import { asPayload } from "@skills/core/internal";

/**
 * The variables without which `passes` fails, such as the key that makes a skill choose its provider. Their secrets are
 * hidden. Skills read the environment directly, so they are found by leaving out half of the rest at a time.
 */
export async function neededEnv(passes: () => Promise<boolean>): Promise<Record<string, string>> {
  const whole = { ...process.env };
  async function needed(names: string[]): Promise<string[]> {
    for (const name of names) delete process.env[name];
    if (await passes()) return [];
    for (const name of names) process.env[name] = whole[name];
    if (names.length <= 1) return names;
    const half = Math.ceil(names.length / 2);
    return [...(await needed(names.slice(0, half))), ...(await needed(names.slice(half)))];
  }
  const names = await needed(Object.keys(whole)).finally(() => Object.assign(process.env, whole));
  return asPayload(Object.fromEntries(names.map((name) => [name, whole[name]]))) as Record<string, string>;
}
