import { go } from "./route.js";

// Local storage is for this port alone, and lets a link to a run open in a new tab.
const NAME = "agent-skills.key";

/** Keeps the key of a link, however much text came with it. False if it holds none. */
export function keepKey(link: string): boolean {
  const key = /#key=([\w-]+)/.exec(link)?.[1];
  if (key) localStorage.setItem(NAME, key);
  return Boolean(key);
}

/** Moves the key out of the address, so that it is in no link that is copied and no screenshot. */
export function takeKey(): void {
  const take = (view?: string): boolean => {
    if (!location.hash.startsWith("#key=") || !keepKey(location.hash)) return false;
    go(view || "#/skills", "replaceState");
    return true;
  };
  take();
  addEventListener("hashchange", ({ oldURL }) => take(new URL(oldURL).hash) && location.reload());
}

export const hasKey = (): boolean => localStorage.getItem(NAME) !== null;

export function keyHeader(): Record<string, string> {
  return { authorization: `Bearer ${localStorage.getItem(NAME) ?? ""}` };
}
