const words = (text: string): string[] => text.split(" ");
const SMALL = words(
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
);
const ORDINALS = words(
  "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth",
);
const TENS = words("twenty thirty forty fifty sixty seventy eighty ninety");

const COMPOUND = new RegExp(
  String.raw`\b(${TENS.join("|")})(?:[ -](${[...SMALL.slice(1, 10), ...ORDINALS.slice(1, 10)].join("|")}))?\b`,
  "g",
);

/** "May twenty-first at four oh five" gives "may 21th at 4 05". Every ordinal ends in "th". */
export function withFigures(text: string): string {
  return text
    .replace(/\b(in (?:a|one|\d+)) second\b/, "$1 seconds")
    .replace(COMPOUND, (_, tens: string, unit = "zero") => `${TENS.indexOf(tens) + 2}${figure(unit)}`)
    .replace(/\btwentieth\b/g, "20th")
    .replace(/\bthirtieth\b/g, "30th")
    .replace(/\b(?:oh|o|zero)[ -]([a-z]+)/g, (whole, unit: string) =>
      figure(unit).length === 1 ? `0${figure(unit)}` : whole,
    )
    .replace(/\b([a-z]+)-(?=\d)/g, (whole, hour: string) => (SMALL.includes(hour) ? `${hour} ` : whole))
    .replace(/\b([a-z]+)-([a-z]+)\b/g, (whole, hour: string, minute: string) =>
      SMALL.includes(hour) && SMALL.indexOf(minute) > 12 ? `${hour} ${minute}` : whole,
    )
    .replace(/[a-z]+/g, figure)
    .replace(/(\d)(st|nd|rd)\b/g, "$1th");
}

function figure(word: string): string {
  if (SMALL.includes(word)) return String(SMALL.indexOf(word));
  return ORDINALS.includes(word) ? `${ORDINALS.indexOf(word)}th` : word;
}
