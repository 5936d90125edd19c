const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MINUTES_IN = new Map([
  ...["min", "分"].map((unit) => [unit, 1] as const),
  ...["hour", "小时", "小時", "時間"].map((unit) => [unit, 60] as const),
  ...["day", "天", "日"].map((unit) => [unit, 24 * 60] as const),
]);
const AGO = new RegExp(`^(\\d{1,3}) ?(${[...MINUTES_IN.keys()].join("|")})(?:[a-z]* ago|[钟鐘]?前)$`);

/** A provider's date as YYYY-MM-DD. One that names no single day, such as "2 months ago", gives nothing. */
export function dayOf(date: string, now = Date.now()): string | undefined {
  const text = date.slice(0, 100).trim().toLowerCase();
  const ago = AGO.exec(text);
  if (ago) return new Date(now - Number(ago[1]) * MINUTES_IN.get(ago[2]!)! * 60_000).toISOString().slice(0, 10);

  const { year, month, day } =
    (
      /^(?<year>\d{4}) ?[-/年] ?(?<month>\d\d?) ?[-/月] ?(?<day>\d\d?)/.exec(text) ??
      /\b(?<day>\d\d?) (?<month>[a-z]{3})[a-z]*\.? (?<year>\d{4})/.exec(text) ??
      /\b(?<month>[a-z]{3})[a-z]*\.? (?<day>\d\d?), (?<year>\d{4})/.exec(text)
    )?.groups ?? {};
  const parts = [year, Number(month) || MONTHS.indexOf(month!) + 1, day];
  const written = parts.map((part) => String(part).padStart(2, "0")).join("-");
  // Date takes 30 February for a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(written) && new Date(written).toJSON()?.startsWith(written) ? written : undefined;
}
