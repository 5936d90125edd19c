import type { VNode } from "preact";
import { duration, length, roundUp } from "../../lib/format.js";
import { go, hrefWith } from "../../lib/route.js";
import { type State, Status } from "../../parts/badges.js";
import { useFirst } from "../../parts/controls.js";
import type { Row } from "./rows.js";

const MOVES: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

function stateOf(node: Row["node"]): State {
  if (!("status" in node)) return node.error ? "failed" : "done";
  return node.status === "done" && node.notes.some(({ type }) => type === "fallback") ? "degraded" : node.status;
}

export function Waterfall({ rows, chosen }: { rows: Row[]; chosen: Row }): VNode {
  const [shown, more] = useFirst(rows, Math.max(200, rows.indexOf(chosen) + 1));
  const axis = roundUp(rows.reduce((last, { end }) => Math.max(last, end), 0));
  function move(event: KeyboardEvent, at: number): void {
    const next = MOVES[event.key] && (event.currentTarget as Element).parentElement!.children[at + MOVES[event.key]!];
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
    next.click();
  }
  return (
    <div class="waterfall">
      <div class="span axis" aria-hidden="true">
        <span />
        <span class="ticks">
          {[0, 0.5, 1].map((share) => (
            <span key={share}>{duration(axis * share)}</span>
          ))}
        </span>
      </div>
      <div role="group" aria-label="Steps. The arrow keys move between them.">
        {shown.map((row, at) => {
          const { kind, node, order, label, depth, start, end } = row;
          const state = stateOf(node);
          return (
            <button
              key={order}
              type="button"
              class="span"
              aria-pressed={row === chosen}
              tabIndex={row === chosen ? 0 : -1}
              onClick={() => go(hrefWith({ step: String(order) }), "replaceState")}
              onKeyDown={(event) => move(event, at)}
            >
              <span class={`line ${kind}`} style={{ paddingLeft: `${Math.min(depth, 8) * 0.875}rem` }}>
                {"status" in node || node.error ? <Status state={state} /> : <i class={`dot ${kind}`} />}
                <span class="name cut" title={label}>
                  {label}
                </span>
              </span>
              <span class="track">
                <i
                  class={`${kind} ${state}`}
                  style={{ left: length(start / axis), width: length((end - start) / axis) }}
                />
              </span>
              <span class="number about">{duration(node.ms)}</span>
            </button>
          );
        })}
      </div>
      {more}
    </div>
  );
}
