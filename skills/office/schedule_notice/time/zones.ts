import { SkillError } from "@skills/core";
import { Temporal } from "temporal-polyfill";

const FIX = "Give an IANA name such as Asia/Shanghai, or an offset such as UTC+8.";

/** The zone of a time that names none: the input's, the setting's, or the host's. */
export function homeZone(input: string | undefined, setting: unknown): string {
  if (input?.trim()) return checked(input, "invalid_input", "time_zone");
  if (setting !== undefined && setting !== null) {
    return checked(String(setting), "invalid_settings", "config.schedule_notice.time_zone");
  }
  const host = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zone = host && knownZone(host);
  if (zone) return zone;
  throw new SkillError(
    "invalid_settings",
    `The host's time zone is unknown. Set config.schedule_notice.time_zone. ${FIX}`,
  );
}

function checked(name: string, code: string, field: string): string {
  const zone = zoneNamed(name.trim());
  if (!zone) throw new SkillError(code, `${field} is "${name}", which does not name one time zone. ${FIX}`);
  return zone;
}

/** An IANA name or an offset. Abbreviations are left out: to Intl, BST is Bangladesh and CST is Chicago. */
export function zoneNamed(name: string): string | undefined {
  if (name.includes("/")) return knownZone(name);
  return name && /^(utc|gmt|z)? ?([+-]\d\d?(:?\d\d)?)?$/i.test(name) ? knownZone(offsetZone(name)) : undefined;
}

/** "UTC+8" gives "+08:00", and "Z" gives "UTC". */
export function offsetZone(text: string): string {
  const [, sign, hours, minutes = "00"] = /([+-])(\d\d?):?(\d\d)?$/.exec(text) ?? [];
  return hours ? `${sign}${hours.padStart(2, "0")}:${minutes}` : "UTC";
}

function knownZone(name: string): string | undefined {
  try {
    return Temporal.Now.zonedDateTimeISO(name).timeZoneId;
  } catch {
    return undefined;
  }
}
