import type { VNode } from "preact";

/** Strokes on a grid of 16. */
const PATHS = {
  skills: "M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",
  graph: "M1.5 6h4v4h-4zM10.5 1.5h4v4h-4zM10.5 10.5h4v4h-4zM5.5 8H8M10.5 3.5H8v9h2.5",
  playground: "M4.5 2.5v11l9-5.5z",
  chat: "M2 3h12v8H7.5L4.5 14v-3H2z",
  runs: "M2 3.5h7M5 8h9M8 12.5h4",
  health: "M1.5 8.5h3l2-5.5 3 10 2-4.5h3",
  evals: "M2 4l1.5 1.5L6 2.5M2 11.5 3.5 13 6 10M9 4.5h5M9 11.5h5",
  search: "M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0M10.5 10.5 14 14",
  system: "M2 3h12v8H2zM5.5 14h5",
  light:
    "M10.5 8a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M8 1.5v1M8 13.5v1M1.5 8h1M13.5 8h1M3.4 3.4l.7.7M11.9 11.9l.7.7M3.4 12.6l.7-.7M11.9 4.1l.7-.7",
  dark: "M13.5 9.5a5.75 5.75 0 1 1-7-7 5.5 5.5 0 0 0 7 7",
  tick: "M3.5 8.5l3 3 6-7",
  cross: "M4 4l8 8M12 4l-8 8",
  pause: "M6 4v8M10 4v8",
  dash: "M4 8h8",
  query: "M5.5 5.5a2.5 2.5 0 1 1 3.7 2.2C8.4 8.2 8 8.6 8 9.5M8 12.5v.1",
  alert: "M8 3v6M8 12.5v.1",
  spin: "M13 8a5 5 0 1 1-5-5",
  plus: "M8 3.5v9M3.5 8h9",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
