import { SkillError } from "@skills/core";
import { type AddressBook, findGroup, type Group, readAddressBook, SETTING } from "./address-book.js";
import type { Context, Input, Output } from "./dist/types.js";

/** One item of a list. A comma inside quotes, as in "Okafor, Ann" <ann@example.org>, ends none. */
const ITEM = /(?:"[^"]*"|[^,;，；、\r\n])+/g;

export default async function execute(context: Context, input: Input): Promise<Output> {
  const book = readAddressBook(context.config);
  // What is in here is not given again, which also ends a circle of groups.
  const seen = new Set<string | Group>();

  function expand(text: string): string[] {
    const group = findGroup(book, text);
    if (group) return isNew(group) ? group.members.flatMap(expand) : [];
    const items = (text.match(ITEM) ?? []).map((item) => item.trim()).filter(Boolean);
    if (items[0] !== text) return items.flatMap(expand);
    // Without its display name, so that an approver reads only where the mail goes.
    const address = /^[^<>]*<([^<>]+)>$/.exec(text)?.[1] ?? text;
    if (!/^[^\s@]+@[^\s@]+$/.test(address)) throw unknownName(text, book);
    return isNew(address.toLowerCase()) ? [address] : [];
  }
  function isNew(each: string | Group): boolean {
    return !seen.has(each) && Boolean(seen.add(each));
  }

  const to = input.to.flatMap(expand);
  if (to.length === 0)
    throw new SkillError("not_found", `to leads to no address. Give one, or add some to ${SETTING}.`);
  return { to, cc: input.cc.flatMap(expand) };
}

function unknownName(name: string, book: AddressBook): SkillError {
  const known = [...book.values()].map((group) => group.name).slice(0, 20);
  return new SkillError(
    "not_found",
    `${JSON.stringify(name.slice(0, 60))} is neither one address nor a known name. Do not guess: ask the user for ` +
      `the addresses, which they can keep in ${SETTING}. Known names: ${known.join(", ") || "none"}.`,
  );
}
