import { isRecorded, preview } from "@skills/core/internal";
import { flatten, type Recording } from "./recording.js";

/** One piece of users' data in a recording. */
export interface Held {
  what: string;
  bytes: number;
  /** The start of it. */
  preview: string;
}

export interface Contents {
  items: Held[];
  /** Mail addresses anywhere in it, which a preview may not reach. */
  addresses: string[];
}

const PREVIEW = 160;
const ADDRESS = /(?<![\w.+\\-])[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,8}\.[a-z]{2,24}\b/gi;

/** All the data that a recording holds, for a person to look over before it goes into a repository. */
export function contentsOf(recording: Recording): Contents {
  const { caller, ask, config, steps, replies, calls, output, error } = recording;
  const labelled: (readonly [what: string, value: unknown])[] = [
    ["caller", caller],
    ...Object.entries(ask ?? {}),
    ...Object.entries(config).map(([skill, settings]) => [`settings of ${skill}`, settings] as const),
    ...flatten(steps).flatMap((step) => [
      [`input of ${step.id}`, step.input] as const,
      [`output of ${step.id}`, step.output ?? step.error?.summary] as const,
    ]),
    ...replies.flatMap(({ skill, prompt, reply }) => [
      [
        `prompt of ${skill}`,
        prompt
          ?.map(({ content }) => content)
          .toReversed()
          .join("\n"),
      ] as const,
      [`model's reply to ${skill}`, reply?.message.toolCalls ?? reply?.message.content] as const,
    ]),
    ...calls.flatMap(({ tool, method, args, result, thrown }) => [
      [`arguments of ${tool}.${method}`, args] as const,
      [`result of ${tool}.${method}`, result ?? thrown] as const,
    ]),
    ["answer", ask && (output ?? error?.summary)],
  ];
  const items = labelled.flatMap(([what, value]) => {
    const json = JSON.stringify(value);
    if (json === undefined || json === "{}") return [];
    const { body } = Object(value);
    return {
      what,
      bytes: Buffer.byteLength(json),
      preview: preview(isRecorded(body) && "text" in body ? body.text : value, PREVIEW),
    };
  });
  const text = JSON.stringify(recording).replace(/\\[nrt]/g, " ");
  return { items, addresses: [...new Set(text.match(ADDRESS))] };
}
