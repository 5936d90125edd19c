import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { whole } from "../lib/format.js";
import { CopyButton } from "./blocks.js";
import { Segments, useFirst } from "./controls.js";

const LONGEST = 3000;
const MOST_MEMBERS = 30;
/** Deeper than this there is no room to indent, so the rest is JSON. */
const DEEPEST = 5;
/** Characters that take no room, or reorder their neighbours. */
const UNSEEN = /((?![\n\t])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}])/u;

interface Shown {
  value: unknown;
  /** For an approval: nothing is cut short or folded away, and no character is invisible. */
  exact?: boolean;
}

/** A JSON value, as fields to read or as JSON to copy. */
export function Payload({ title, value, exact }: Shown & { title: string }): VNode {
  const [look, setLook] = useState("Fields");
  const json = (): string => JSON.stringify(value, null, 2) ?? "";
  return (
    <div class="payload">
      <div class="payload-head">
        <span>{title}</span>
        <Segments label={`How to show: ${title}`} options={["Fields", "JSON"]} value={look} onChange={setLook} />
        <CopyButton text={() => (typeof value === "string" && look === "Fields" ? value : json())} />
      </div>
      <div class={exact ? "payload-body" : "payload-body bounded"} tabIndex={exact ? undefined : 0}>
        {look === "JSON" ? (
          <code class="text">
            <Text text={json()} exact={exact} />
          </code>
        ) : (
          <Value value={value} exact={exact} depth={0} />
        )}
      </div>
    </div>
  );
}

function Value({ value, exact, depth }: Shown & { depth: number }): VNode {
  if (typeof value === "string" && value.trim())
    return (
      <span class="text">
        <Text text={value} exact={exact} />
      </span>
    );
  const isFilled = typeof value === "object" && value !== null && Object.keys(value).length > 0;
  if (isFilled && depth < DEEPEST) return <Members value={value} exact={exact} depth={depth} />;
  return (
    <code class="text literal">
      <Text text={JSON.stringify(value) ?? "nothing"} exact={exact} />
    </code>
  );
}

function Members({ value, exact, depth }: Shown & { depth: number }): VNode {
  const [members, more] = useFirst(Object.entries(value as object), exact ? Infinity : MOST_MEMBERS);
  return (
    <>
      <dl class={Array.isArray(value) ? "members listed" : "members"}>
        {members.map(([name, member]) => (
          <div key={name}>
            <dt>{exact ? revealed(name) : name}</dt>
            <dd>
              <Value value={member} exact={exact} depth={depth + 1} />
            </dd>
          </div>
        ))}
      </dl>
      {more}
    </>
  );
}

function Text({ text, exact }: { text: string; exact?: boolean }): VNode {
  const [isOpen, setOpen] = useState(false);
  if (exact) return <>{revealed(text)}</>;
  if (isOpen || text.length <= LONGEST) return <>{text}</>;
  return (
    <>
      {text.slice(0, LONGEST)}…{" "}
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        Show all {whole(text.length)} characters
      </button>
    </>
  );
}

function revealed(text: string): ComponentChildren {
  const codeOf = (character: string): string => character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  return text.split(UNSEEN).map((part, at) => (at % 2 ? <mark key={at}>U+{codeOf(part)}</mark> : part));
}
