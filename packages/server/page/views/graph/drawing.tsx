import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { length } from "../../lib/format.js";
import { href, route } from "../../lib/route.js";
import { layOut, type Place } from "./layout.js";
import type { Model } from "./model.js";

/** In the drawing's own units, which stretch with the window. */
const COLUMN = 200;
const BOX = 156;

export type Role = "chosen" | "affected" | "needed" | "apart" | "";

export function Drawing({
  names,
  model,
  roleOf,
}: {
  names: string[];
  model: Model;
  roleOf(name: string): Role;
}): VNode {
  const { places, lines, columns, height } = layOut(names, model.needs);
  const width = columns * COLUMN - (COLUMN - BOX);
  const canvas = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = canvas.current!;
    const node = box.querySelector<HTMLElement>(".chosen");
    if (node) box.scrollLeft = node.offsetLeft + (node.offsetWidth - box.clientWidth) / 2;
  }, [names.find((name) => roleOf(name) === "chosen")]);
  function roleOfLine(line: Place[]): Role {
    const [from, to] = [roleOf(line[0]!.name), roleOf(line.at(-1)!.name)];
    if (from === "affected" && (to === "chosen" || to === "affected")) return "affected";
    if (to === "needed" && (from === "chosen" || from === "needed")) return "needed";
    return from && "apart";
  }
  // A line that is lit shares its way with others, and must lie on top of them.
  const paths = lines
    .map((line) => ({ d: pathOf(line), role: roleOfLine(line) }))
    .sort((a, b) => Number(b.role === "apart") - Number(a.role === "apart"));
  return (
    <div class="scrolls canvas" ref={canvas}>
      <div
        class="drawing"
        style={{ height: `${height}px`, minWidth: `${width * 0.9}px`, maxWidth: `${width * 1.3}px` }}
      >
        <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
          {paths.map(({ d, role }, at) => (
            <path key={at} d={d} class={role} />
          ))}
        </svg>
        {places
          .filter(({ isGap }) => !isGap)
          .map(({ name, column, y }) => {
            const { kind } = model.nodes.get(name)!;
            const role = roleOf(name);
            return (
              <a
                key={name}
                class={`node ${role}`}
                title={`${name} (${kind})`}
                aria-current={role === "chosen" ? "true" : undefined}
                href={href("graph", role === "chosen" ? "" : name, route.value.params)}
                style={{ left: length((column * COLUMN) / width), width: length(BOX / width), top: `${y}px` }}
              >
                <i class={`kind ${kind}`} />
                <span class="cut">{name}</span>
              </a>
            );
          })}
      </div>
    </div>
  );
}

function pathOf([from, ...rest]: Place[]): string {
  let { y } = from!;
  const curves = rest.map((place) => {
    const x = place.column * COLUMN;
    const middle = x - (COLUMN - BOX) / 2;
    const curve = `C${middle} ${y} ${middle} ${place.y} ${x} ${place.y}${place.isGap ? `h${BOX}` : ""}`;
    ({ y } = place);
    return curve;
  });
  return `M${from!.column * COLUMN + BOX} ${from!.y}${curves.join("")}`;
}
