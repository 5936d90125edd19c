// Passes on, as it arrives, only text that will be in the reply's content. What it holds back is heard at the end.
import type { ChatRequest } from "@skills/core";
import { ANSWER_OPENING, unescaped } from "../calls/envelope.js";
import { expectsCalls, firstMarker } from "../calls/recover.js";
import { CALL_MARKERS } from "../calls/written-calls.js";
import type { Dialect } from "../dialect.js";
import { CLOSE, OPEN } from "../unopened-reasoning.js";
import type { StreamListener } from "../wire.js";

/** How a message that may be one whole call begins, without its white space and in lower case. */
const CALL_OPENINGS = ["{", "[{", "```{", "```[", "```<", "```json", "```xml"];
const ENVELOPE_MARKERS = ["\n{", "\n```json", "\n```\n{"];
/** An answer's envelope has opened by this length, if it is one. */
const LONGEST_OPENING = 100;

/** Takes what it can from the text held so far. It returns the step that goes on, or nothing to wait for more. */
type Step = () => Step | undefined;

export function visibleText(write: (text: string) => void, request: ChatRequest, dialect: Dialect): StreamListener {
  const json = dialect.toolCalling === "json" && Boolean(request.tools?.length);
  const callMarkers = json || expectsCalls(request) ? CALL_MARKERS : [];
  const markers = [`\n${CLOSE}`, ...callMarkers, ...(json ? ENVELOPE_MARKERS : [])];
  const openings = callMarkers.length > 0 ? [...CALL_OPENINGS, ...callMarkers.map((mark) => mark.toLowerCase())] : [];
  let held = "";
  let reasoned = false;
  let startsInReasoning = dialect.startsInReasoning;
  let step: Step = start;

  function take(length: number): string {
    const taken = held.slice(0, length);
    held = held.slice(length);
    return taken;
  }

  function start(): Step | undefined {
    if (reasoned) held = held.trimStart();
    const lead = held.trimStart();
    if (lead.startsWith(OPEN) || (startsInReasoning && !reasoned && lead)) return reasoning;
    if (held.length > LONGEST_OPENING && !lead) return silent;
    if (OPEN.startsWith(lead) || CLOSE.startsWith(lead)) return undefined;
    if (lead.startsWith(CLOSE)) return reasoning;
    if (json && ANSWER_OPENING.test(held)) {
      held = held.replace(ANSWER_OPENING, "");
      return answer;
    }
    const opening = lead.slice(0, LONGEST_OPENING).replace(/\s/g, "").toLowerCase();
    if (!openings.some((call) => call.startsWith(opening) || opening.startsWith(call))) return prose;
    return held.length > LONGEST_OPENING ? silent : undefined;
  }

  function reasoning(): Step | undefined {
    const end = held.indexOf(CLOSE);
    take(end < 0 ? Math.max(0, held.length - CLOSE.length) : end + CLOSE.length);
    reasoned = true;
    return end < 0 ? undefined : start;
  }

  function prose(): Step | undefined {
    const at = firstMarker(held, markers);
    write(take(at < 0 ? held.length - unfinishedMarker(held, markers) : at));
    return at < 0 ? undefined : silent;
  }

  /** The inside of the JSON string, up to its closing quote or an escape that is not yet whole. */
  function answer(): Step | undefined {
    const whole = /^(?:[^"\\]+|\\ud[89ab]..\\u.{4}|\\u(?!d[89ab]).{4}|\\[^u])*/is.exec(held)![0];
    write(unescaped(take(whole.length)));
    return held.startsWith('"') || held.length > LONGEST_OPENING ? silent : undefined;
  }

  function silent(): undefined {
    held = "";
  }

  return {
    hear(text) {
      held += text;
      for (let next = step(); next; next = step()) step = next;
    },
    hearReasoning() {
      startsInReasoning = false;
    },
  };
}

/** The length of the longest end of the text that a marker starts with. */
function unfinishedMarker(text: string, markers: readonly string[]): number {
  const lengths = markers.map((marker) => {
    let length = Math.min(marker.length - 1, text.length);
    while (length > 0 && !(text.at(-length) === marker[0] && marker.startsWith(text.slice(-length)))) length--;
    return length;
  });
  return Math.max(...lengths);
}
