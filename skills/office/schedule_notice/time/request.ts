// A whole request is often given as the time. What it is about is dropped only where no word of it could be of time.
import { NUMERALS } from "./chinese-numbers.js";
import { startsWithPlace } from "./zone-words.js";

const r = String.raw;

/** Stems, so that a misspelt day such as "tommorw" or "wensday" is caught too. */
const OF_TIME_ENGLISH = new RegExp(
  r`[^ -~]|\d|day|daily|orr?ow|before|night|nite|noon|morn|eve|week|month|year|hour|time|\b(?:min|sec|tom[mor]|tm|tod|ton[ig]|tue|wed|thu|fri|satu)|` +
    r`\b(?:mon|sat|sun|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|[ap]m|[a-z]{1,2}[sd]t|[ecmp]t|utc|gmt|eod)\b|` +
    r`(?:uary|ember|ober|march|april|june|july|august|christmas|xmas|easter|halloween|thanksgiving)|` +
    r`\b(?:at|on|in|by|before|after|until|till|from|next|last|this|every|each|or|not|if|when|unless|except|early|later?|ahead|prior)\b`,
);
const OF_TIME_CHINESE = new RegExp(
  r`[\d${NUMERALS}点时分秒刻钟半天日号周期拜月年前后早晚午夜晨每至或节改不今明昨a-z:]|^[到多过差]|元旦|除夕|国庆|圣诞|中秋|重阳|元宵`,
);
/** Everyday words that only hold a character of time. */
const HARMLESS = /一[下起些声趟]|[周月日年]报|[周年月]会|生日|分享|分析|点外卖|点名/g;
/** 吃晚饭 is all that says which eight o'clock 明天8点吃晚饭 is, so these go only after a part of the day. */
const OF_A_PERIOD = /(?<=[早午晚晨夜].+)[早午晚晨][饭餐会]/g;

const ENGLISH_OPENING =
  /^(?:(?:please|(?:can|could) you) )*(?:(?:remind|notify|ping|alert) me|wake me(?: up)?|set an? (?:reminder|alarm)) /;
const ENGLISH_TIME_FIRST = /^(.+?) (?:to|about|that) (?!noon|midnight)([a-z].*)$/;
const ENGLISH_EVENT_FIRST = /^(?:to|about|of|that) ([a-z].*?) ((?:at|on|in|by|today|tonight|tomorrow|this|next)\b.*)$/;
const CHINESE_OPENING = /^(?:请|麻烦你?|记得|别忘了|帮我|给我|(?:提醒|通知|叫)我(?:一下)?|[定设订]置?一?个|[ ,])+/;
/** Chinese puts the day before the hour and the action after it, so a time ends with its hour or its delay. */
const CHINESE_TIME_FIRST =
  /^(.*?(?:[点分半刻钟整]|(?<=[时钟头秒分][之以]?)后|:\d\d)(?:左右|[之以]?前)?) ?,? ?(\p{sc=Han}.*)$/u;

/** "明天9点开会" is in the morning. Of "明天9点下班", or any other event, that cannot be assumed. */
const BY_DAY =
  /^(?:提醒我|通知我|叫我|一下|去|要|有个?|的|吧|左右)*(?:$|开会|会议|起床|上班|上课|面试|考试|闹钟|提醒$)/;

/** Whether the words after the time leave a plain hour to be read on the 24-hour clock. */
export const isByDay = (text: string, time: string): boolean =>
  BY_DAY.test(text.slice(text.indexOf(time) + time.length).replace(/[ ,]/g, ""));

export function timeWordsOf(text: string): string {
  if (ENGLISH_OPENING.test(text)) return withoutEnglishEvent(text.replace(ENGLISH_OPENING, ""));
  const rest = text.replace(CHINESE_OPENING, "");
  return withoutChineseEvent(rest).replace(/(?:提醒|通知|叫)我(?:一下)?$/, "");
}

function withoutEnglishEvent(text: string): string {
  const [, before, later] = ENGLISH_EVENT_FIRST.exec(text) ?? [];
  if (before) return OF_TIME_ENGLISH.test(before) ? text : later!;
  const [, time, after] = ENGLISH_TIME_FIRST.exec(text) ?? [];
  return after && !OF_TIME_ENGLISH.test(after) ? time! : text;
}

function withoutChineseEvent(text: string): string {
  for (let kept = ""; ;) {
    const [, time, event] = CHINESE_TIME_FIRST.exec(text.slice(kept.length)) ?? [];
    if (!event) return text;
    kept += time;
    const said = text.replace(OF_A_PERIOD, "事事").slice(-event.length).replace(HARMLESS, "事");
    if (!OF_TIME_CHINESE.test(said) && !startsWithPlace(event)) return kept;
  }
}
