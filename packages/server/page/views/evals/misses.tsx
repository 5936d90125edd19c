import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { EvalView } from "../../../src/studio/views.js";
import { plural } from "../../lib/format.js";
import { href, hrefWith } from "../../lib/route.js";
import { Panel, Table } from "../../parts/blocks.js";
import { useFirst } from "../../parts/controls.js";

export function Misses({ result: { misses, missCount }, skill }: { result: EvalView; skill?: string }): VNode {
  const [shown, more] = useFirst(misses, 25);
  const box = useRef<HTMLDivElement>(null);
  const only = misses.every((miss) => miss.skill === skill) && skill;
  useLayoutEffect(() => void (only && box.current?.scrollIntoView({ block: "nearest" })), [only]);
  const about = skill ? (
    <a href={hrefWith({ skill: undefined })}>Show every skill's</a>
  ) : (
    missCount > misses.length && "Choose a skill above to see the rest"
  );
  return (
    <div ref={box}>
      <Panel title={`${plural(missCount, "case")} went wrong${skill ? ` for ${skill}` : ""}`} about={about} flush>
        {misses.length > 0 && (
          <Table label="Cases that went wrong" columns={["Skill", "Request", "What happened"]}>
            {shown.map((miss, at) => (
              <tr key={at}>
                <td>
                  <a class="name" href={href("skills", miss.skill)}>
                    {miss.skill}
                  </a>
                </td>
                <td class="wraps">
                  <span class="clamped">{miss.request}</span>
                </td>
                <td class="wraps about">{whatHappened(miss)}</td>
              </tr>
            ))}
          </Table>
        )}
        {more}
      </Panel>
    </div>
  );
}

function whatHappened({ expect, runs, called, place, instead, faults, errors }: EvalView["misses"][number]): string {
  if (errors.length > 0) return `Harness error: ${errors[0]}`;
  if (expect === "no_call")
    return place
      ? "It ranked first, and should not have."
      : `Called in ${called} of ${runs}, and should not have been.`;
  const standing = place
    ? place.rank
      ? `It ranked ${place.rank}.`
      : "It was not on the list."
    : `Called in ${called} of ${runs}.`;
  return [standing, instead.length > 0 && `Went to ${[...new Set(instead)].join(", ")}.`, ...faults]
    .filter(Boolean)
    .join(" ");
}
