import { SkillError } from "@skills/core";
import { calendarIn, type Day } from "./days.js";
import { readWeek } from "./week.js";

/** The week of a report, in the zone that it is reckoned in. */
export interface Period {
  monday: Day;
  timeZone: string;
  dayAt(instant: number): Day;
}

export function readPeriod(week: string, { time_zone: given, ...others }: Readonly<Record<string, unknown>>): Period {
  const invalid = (fault: string): SkillError => new SkillError("invalid_settings", `config.weekly_report.${fault}`);
  const [other] = Object.keys(others);
  if (other) throw invalid(`${other} is not a setting. The only one is time_zone.`);

  const timeZone = String(given ?? new Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC");
  let dayAt: Period["dayAt"];
  try {
    dayAt = calendarIn(timeZone);
  } catch {
    throw invalid(`time_zone is ${JSON.stringify(timeZone)}, but must be a zone such as Asia/Shanghai.`);
  }
  return { monday: readWeek(week, dayAt(Date.now())), timeZone, dayAt };
}

export function isIn({ monday }: Period, day: Day): boolean {
  return day >= monday && day < monday + 7;
}
