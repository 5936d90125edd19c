import { Store } from "./store.js";

export type Params = Record<string, string | number | undefined>;

/** `#/view/subject?params`. All that is worth a link, or a step back, is here. */
export interface Route {
  view: string;
  subject: string;
  params: Partial<Record<string, string>>;
}

export const route = new Store(current());
addEventListener("hashchange", () => route.set(current()));

function current(): Route {
  const [, view, subject = "", query] = /^#\/([^/?]*)\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  // Unlike decodeURIComponent, this bears a stray %.
  const decoded = new URLSearchParams(`subject=${subject}`).get("subject")!;
  const params = [...new URLSearchParams(query)].filter(([, value]) => value);
  return { view: view || "skills", subject: decoded, params: Object.fromEntries(params) };
}

export function queryOf(params: Params): string {
  const pairs = Object.entries(params).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : "";
}

/** Every link is made here and begins with `#/`, so no text can turn one into a script or an outside address. */
export function href(view: string, subject = "", params: Params = {}): string {
  return `#/${view}${subject && `/${encodeURIComponent(subject)}`}${queryOf(params)}`;
}

/** This place, with some parameters changed. */
export function hrefWith(changes: Params): string {
  const { view, subject, params } = route.value;
  return href(view, subject, { ...params, ...changes });
}

export function go(to: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", to);
  route.set(current());
}
