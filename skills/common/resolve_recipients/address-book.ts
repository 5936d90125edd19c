import { SkillError } from "@skills/core";

export interface Group {
  name: string;
  members: string[];
}

/** Groups by `keyOf` their names. */
export type AddressBook = ReadonlyMap<string, Group>;

export const SETTING = "config.resolve_recipients.groups";

export function readAddressBook({ groups = {}, ...others }: Readonly<Record<string, unknown>>): AddressBook {
  const invalid = (fault: string): SkillError =>
    new SkillError("invalid_settings", `${fault} Write ${SETTING} as {team: [ann@example.org, bo@example.org]}.`);
  const [other] = Object.keys(others);
  if (other) throw invalid(`config.resolve_recipients.${other} is not a setting.`);
  if (typeof groups !== "object" || Array.isArray(groups)) throw invalid("The groups have no names.");

  const book = new Map<string, Group>();
  for (const [name, value] of Object.entries(groups ?? {})) {
    const members: unknown[] = [value].flat();
    if (!members.every((member) => typeof member === "string")) throw invalid(`${name} is not a list of addresses.`);
    const twin = book.get(keyOf(name));
    if (twin) throw invalid(`${twin.name} and ${name} are the same name.`);
    book.set(keyOf(name), { name, members });
  }
  return book;
}

export function findGroup(book: AddressBook, name: string): Group | undefined {
  const key = keyOf(name);
  const spellings = [
    key,
    key.replace(/^(?:团队|團隊)$/, "team"),
    key.replace(/^team$/, "团队"),
    key.replace(/ (?:team|group)$| ?(?:团队|團隊|小?组)$/, ""),
  ];
  return spellings.map((spelling) => book.get(spelling)).find(Boolean);
}

function keyOf(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim()
    .replace(/^(?:the|my|our) (?:whole |entire )?|^(?:我[们們]的?|我的|整[个個])(?=.)/, "");
}
