import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { whole } from "../lib/format.js";
import { go, hrefWith, route } from "../lib/route.js";
import { Icon } from "./icon.js";

/** Keeps its text in the address, without a step in the history for each key. */
export function Search({ label }: { label: string }): VNode {
  return (
    <label class="search">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={route.value.params.q ?? ""}
        onInput={({ currentTarget }) => go(hrefWith({ q: currentTarget.value, limit: undefined }), "replaceState")}
      />
      <kbd aria-hidden="true">/</kbd>
    </label>
  );
}

interface Choosing {
  label: string;
  value: string | undefined;
  onChange(value: string): void;
}

export function Select({
  label,
  value = "",
  options,
  onChange,
}: Choosing & { options: [value: string, text: string][] }): VNode {
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {options.map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** Reports its text on Enter, on leaving it, or when a suggestion is picked. */
export function TextFilter({ label, value = "", names, onChange }: Choosing & { names?: readonly string[] }): VNode {
  const id = useId();
  const [draft, setDraft] = useState<{ text: string; over: string }>();
  const text = draft?.over === value ? draft.text : value;
  const suggested = names?.filter((name) => text === value || name.includes(text.toLowerCase())).slice(0, 100);
  return (
    <>
      <input
        class="filter"
        type="text"
        aria-label={label}
        placeholder={label}
        list={names && id}
        value={text}
        spellcheck={false}
        onInput={({ currentTarget }) => setDraft({ text: currentTarget.value, over: value })}
        onChange={({ currentTarget }) => (setDraft(undefined), onChange(currentTarget.value.trim()))}
      />
      {suggested && (
        <datalist id={id}>
          {suggested.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      )}
    </>
  );
}

export function Segments({ label, value, options, onChange }: Choosing & { options: string[] }): VNode {
  return (
    <div class="segments" role="group" aria-label={label}>
      {options.map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {option}
        </button>
      ))}
    </div>
  );
}

export function More({ shown, total, onMore }: { shown: number; total: number; onMore?(): void }): VNode | null {
  if (shown >= total) return null;
  return (
    <div class="more">
      <span class="about">
        {whole(shown)} of {whole(total)}
      </span>
      <button type="button" onClick={onMore ?? (() => go(hrefWith({ limit: shown * 2 }), "replaceState"))}>
        Show more
      </button>
    </div>
  );
}

/** The first of a long list, and the button that shows more of it. */
export function useFirst<Item>(items: readonly Item[], first: number): [Item[], VNode] {
  const [count, setCount] = useState(first);
  return [
    items.slice(0, count),
    <More key="more" shown={count} total={items.length} onMore={() => setCount(count * 2)} />,
  ];
}
