// Local storage is for this port alone, and lets a link to a run open in a new tab.
const NAME = "agent-skills.key";

/** Moves the key out of the address, so that it is in no link that is copied and no screenshot. */
export function takeKey(): void {
  const take = (): boolean => {
    const key = /^#key=([\w-]+)$/.exec(location.hash)?.[1];
    if (!key) return false;
    localStorage.setItem(NAME, key);
    history.replaceState(null, "", "#/skills");
    return true;
  };
  take();
  addEventListener("hashchange", () => take() && location.reload());
}

export function keyHeader(): Record<string, string> {
  return { authorization: `Bearer ${localStorage.getItem(NAME) ?? ""}` };
}
