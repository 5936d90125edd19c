import { SkillError } from "@skills/core";
import { type AddressBook, findGroup, type Group, readAddressBook, SETTING } from "./address-book.js";
import type { Context, Input, Output } from "./dist/types.js";

/** One item of a list. A comma inside quotes, as in "Okafor, Ann" <ann@example.org>, ends none. */
const ITEM = /(?:"[^"]*"|[^,;，；、\r\n])+/g;
const AND = /(?:^| )(?:and|&) |[和与及]|(?<=@\S+) (?=\S+@)/;
/** What cannot be sent to should fail here, before anyone is asked to approve it. */
const ADDRESS = /^[!#-'*+\-./-9=?A-Z^-~]+@[\p{L}\p{M}\d-]+(?:\.[\p{L}\p{M}\d-]+)*$/u;

export default async function execute(context: Context, input: Input): Promise<Output> {
  const book = readAddressBook(context.config);
  // What is in here is not given again, which also ends a circle of groups.
  const seen = new Set<string | Group>();

  function expand(text: string): string[] {
    const group = findGroup(book, text);
    if (group) return isNew(group) ? group.members.flatMap(expand) : [];
    const items = (text.match(ITEM) ?? []).map((item) => item.trim()).filter(Boolean);
    if (items[0] !== text) return items.flatMap(expand);
    const address = addressIn(text);
    if (address) return isNew(address.toLowerCase()) ? [address] : [];
    // A name such as 张和平 holds an "and" too, so this is a list only if every part is known.
    const parts = text
      .split(AND)
      .map((part) => part.trim())
      .filter(Boolean);
    if (parts.length === 0 || !parts.every((part) => findGroup(book, part) || addressIn(part)))
      throw unknownName(text, book);
    return parts.flatMap(expand);
  }
  function isNew(each: string | Group): boolean {
    return !seen.has(each) && Boolean(seen.add(each));
  }

  const to = input.to.flatMap(expand);
  if (to.length === 0)
    throw new SkillError("not_found", `to leads to no address. Give one, or add some to ${SETTING}.`);
  return { to, cc: input.cc.flatMap(expand) };
}

/** Without its display name, so that an approver reads only where the mail goes. */
function addressIn(text: string): string | undefined {
  const bare = (/^[^<>]*<([^<>]+)>$/.exec(text)?.[1] ?? text).normalize("NFKC").replace(/^mailto:|[.。]$/gi, "");
  return ADDRESS.test(bare) ? bare : undefined;
}

function unknownName(name: string, book: AddressBook): SkillError {
  const known = [...book.values()].map((group) => group.name).slice(0, 20);
  return new SkillError(
    "not_found",
    `${JSON.stringify(name.slice(0, 60))} is neither one address nor a known name. Do not guess: ask the user for ` +
      `the addresses, which they can keep in ${SETTING}. Known names: ${known.join(", ") || "none"}.`,
  );
}
