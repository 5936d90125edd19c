import { asking, type Parts, type Rule, rule } from "./parts.js";
import { zoneNamed } from "./zones.js";

const r = String.raw;

/**
 * Each region, the names that follow its clocks, and abbreviations that stand for one offset. People write EST in
 * July too, so an abbreviation is read both ways, and asked about when the two differ.
 */
const REGIONS: [zone: string, names: string, offsets?: Record<string, string>][] = [
  ["America/New_York", "et|eastern|nyc|boston|美东|美国东部|纽约", { est: "-05:00", edt: "-04:00" }],
  ["America/Chicago", "ct|central|美国中部|芝加哥", { cdt: "-05:00" }],
  ["America/Denver", "mt|mountain", { mst: "-07:00", mdt: "-06:00" }],
  [
    "America/Los_Angeles",
    "pt|pacific|la|california|san francisco|seattle|美西|美国西部|太平洋|洛杉矶|旧金山",
    { pst: "-08:00", pdt: "-07:00" },
  ],
  ["Europe/London", "uk|英国|伦敦", { bst: "+01:00" }],
  ["Europe/Paris", "central european|法国|巴黎", { cet: "+01:00", cest: "+02:00" }],
  ["Europe/Berlin", "germany|german|德国|柏林"],
  ["Europe/Athens", "eastern european", { eet: "+02:00", eest: "+03:00" }],
  ["Asia/Kolkata", "india|india standard|kolkata|delhi|mumbai|印度"],
  ["Asia/Shanghai", "beijing|china|china standard|北京|中国|上海"],
  ["Asia/Hong_Kong", "hkt|香港"],
  ["Asia/Taipei", "taiwan|台北|台湾"],
  ["Asia/Singapore", "sgt|新加坡"],
  ["Asia/Tokyo", "jst|japan|japan standard|日本|东京"],
  ["Asia/Seoul", "kst|korea|韩国|首尔"],
  ["Australia/Sydney", "悉尼", { aest: "+10:00", aedt: "+11:00" }],
  ["Pacific/Auckland", "new zealand|新西兰", { nzst: "+12:00", nzdt: "+13:00" }],
];

function named(name: string): Parts | undefined {
  const zone = zoneNamed(name);
  return zone ? { zones: [zone] } : undefined;
}

function abbreviated(name: string): Parts | undefined {
  const [zone, , offsets] = REGIONS.find(([, , known = {}]) => Object.hasOwn(known, name)) ?? [];
  return zone ? { zones: [zone, offsets![name]!] } : undefined;
}

function place(name: string): Parts | undefined {
  const [region] = REGIONS.find(([, names]) => names.split("|").includes(name)) ?? [];
  const city = `/${name.replaceAll(" ", "_")}`;
  const zones = region ? [region] : Intl.supportedValuesOf("timeZone").filter((id) => id.toLowerCase().endsWith(city));
  return zones.length > 0 ? { zones } : undefined;
}

export const startsWithPlace = (text: string): boolean =>
  REGIONS.some(([, names]) => names.split("|").some((name) => text.startsWith(name)));

export const ZONE_WORDS: Rule[] = [
  rule(r`[a-z]+(?:/[a-z][a-z_-]*(?:[+-]?\d+)?){1,2}`, named),
  // A bare "-10:00" may end a span, so a minus needs UTC before it, or four figures and a space.
  rule(
    r`(?:utc|gmt)(?: ?[+-]\d\d?(?::?\d\d)?)?(?![\da-z])|(?<=:\d\d|[ap]m) ?\+\d\d:?\d\d|(?<=:\d\d) -\d{4}|(?<=:\d\d:\d\d) -(?:0\d|10):00$|(?<=:\d\d ?)z\b`,
    (name) => named(name.trim()),
  ),
  asking(
    r`(?:cst|ist|ast|gst|sst)\b`,
    "stands for several zones. Which one is it? Name it as in Asia/Shanghai, America/Chicago or UTC+8.",
  ),
  rule(r`[a-z]{3,4}\b`, abbreviated),
  rule(r`central (standard|daylight) time\b`, (_, season) => ({
    zones: ["America/Chicago", season === "standard" ? "-06:00" : "-05:00"],
  })),
  rule(r`(eastern|mountain|pacific) (standard|daylight) time\b`, (_, region, season) =>
    abbreviated(`${region[0]}${season[0]}t`),
  ),
  rule(r`([a-z]+(?: [a-z]+)?) time\b`, (_, name) => place(name)),
  rule(r`us (?=eastern|central|mountain|pacific)`),
  rule(r`(?:[ecmp]t|hkt|sgt|jst|kst|eastern|central|mountain|pacific)\b`, place),
  // JavaScript's own way to print a date names the zone twice.
  rule(r`(?<=gmt[+-]\d{4} )\([^)]+\)$`),
  rule("东[八8]区(?:时间)?", () => named("utc+8")),
  rule(r`([\u4e00-\u9fff]{2,4}?)时间`, (_, name) => place(name)),
  rule(r`(?:local|my) time\b`),
];
