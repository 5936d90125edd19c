import { redact } from "@skills/core";
import { oneLine } from "./words.js";

/** What a renderer would link unasked. */
const ADDRESS = /((?:https?:\/\/|www\.)[!#-;=?-_a-~]*[\w/=])/i;
const MARKUP = /[\\`*[\]<~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|&(?=#?\w+;)|(?<!\S)#(?=#*(?: |$))/gu;

/** One line of Markdown that shows this very text. It hides keys and passwords in links, since a report gets sent on. */
export function escapeText(text: string): string {
  return redact(oneLine(text))
    .split(ADDRESS)
    .map((part, at) => (at % 2 ? `\`${part}\`` : part.replace(MARKUP, "\\$&")))
    .join("")
    .replace(/^[>+-]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

/** Only a web address is linked. A path on this machine would tell its readers nothing, and more than they need. */
export function webLink(location = ""): string | undefined {
  const url = URL.parse(redact(location));
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  return `<${url.origin}${url.pathname}${url.search}${url.hash}>`;
}
