import { tryParse } from "@skills/core/internal";
import { asText } from "../json.js";
import type { WireCall } from "../wire.js";

interface OpenCall {
  index: unknown;
  id: string;
  name: string;
  text: string;
  fields: Record<string, unknown>;
  /** The whole call whose place and name it repeats. It may turn out to be only a copy. */
  after?: OpenCall;
}

/** Joins the pieces of streamed calls. Servers leave out `index`, or give all calls one, and the same goes for `id`. */
export function collectCalls(): { add(delta: WireCall): void; list(): WireCall[] } {
  const calls: OpenCall[] = [];

  function callFor(index: unknown, id: string, name: string): OpenCall {
    const inPlace = (call: OpenCall) => index === undefined || call.index === index;
    const known = (id && calls.findLast((call) => inPlace(call) && call.id === id)) || calls.findLast(inPlace);
    // Without a name, a piece can open a call only if it has both a new id and a new place.
    const open = known ?? (name || id ? undefined : calls.at(-1));
    const isOther = open?.name && name && (name !== open.name || (id && open.id && id !== open.id));
    const isNext = open?.name && name && !isOther && isWhole(open.text);
    const isUnnamedNext = index === undefined && id && open?.id && id !== open.id && isWhole(open.text);
    if (open && !isOther && !isNext && !isUnnamedNext) return open;
    const call = { index, id, name, text: "", fields: {}, after: isNext ? open : undefined };
    calls.push(call);
    return call;
  }

  return {
    add({ index, id, type: _type, function: called, ...fields }) {
      const call = callFor(index ?? undefined, id ?? "", called?.name ?? "");
      call.id ||= id ?? "";
      call.name ||= called?.name ?? "";
      const piece = asText(called?.arguments ?? "");
      // Some servers open a call with `{}`, and then send its real arguments.
      call.text = call.text === "{}" && piece.trim() ? piece : call.text + piece;
      for (const [name, value] of Object.entries(fields)) if (value !== null) call.fields[name] = value;
    },
    list: () =>
      calls
        .filter(({ id, text, after }) => !after || !(text === "" || (id && text === after.text)))
        .map(({ id, name, text, fields }) => ({ ...fields, id, function: { name, arguments: text } })),
  };
}

function isWhole(text: string): boolean {
  return text.trimEnd().endsWith("}") && tryParse(text) !== undefined;
}
