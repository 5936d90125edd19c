export const NUMERALS = "零〇一二两三四五六七八九十";
export const NUMBER = String.raw`(?:\d{1,6}(?!\d)|[${NUMERALS}百]{1,5})`;

/** NaN for what is no number, such as the 两三 of "two or three". */
export function numberOf(text: string): number {
  if (/^\d/.test(text)) return Number(text);
  const digit = (char = ""): number => "零一二三四五六七八九".indexOf(char.replace("〇", "零").replace("两", "二"));
  if (/^(?:[零〇]?[^十百]|[^十百]{4})$/.test(text)) return Number([...text].map(digit).join(""));
  const match = /^(?:([^十百])百(?:零|(?=.?十|$)))?(([^十百])?十)?([^十百])?$/.exec(text);
  if (!match) return NaN;
  const [, hundreds, ten, tens = "一", ones] = match;
  return digit(hundreds) * 100 + (ten ? digit(tens) * 10 : 0) + digit(ones);
}
