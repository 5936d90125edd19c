export type Attributes = Record<string, string | undefined>;

const setOf = (tags: string): ReadonlySet<string> => new Set(tags.split(/\s+/));

/** Any other element, custom ones included, continues the paragraph that it is in. */
const BLOCKS = setOf(`address article aside blockquote body caption center dd details dialog div dl dt fieldset
  figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre section summary
  table tbody td tfoot th thead tr ul`);

const NOT_PROSE = setOf(`annotation audio button canvas datalist iframe label noembed noframes noscript object rp rt
  script select style svg template textarea title video`);

const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;
const HIDING_CLASS = /(^|\s)(sr-only|visually-?hidden|screen-reader-text|element-invisible)(\s|$)/i;

export const isBlock = (tag: string): boolean => BLOCKS.has(tag);
export const isNotProse = (tag: string): boolean => NOT_PROSE.has(tag);
export const isHeading = (tag: string): boolean => /^h[1-6]$/.test(tag);
export const isCell = (tag: string): boolean => tag === "td" || tag === "th";

export function isHidden({ hidden, style = "", class: classes = "" }: Attributes): boolean {
  return hidden !== undefined || HIDING_STYLE.test(style) || HIDING_CLASS.test(classes);
}

/** `class="relatedPosts side_bar"` gives `related posts side bar`. */
export function namesOf({ class: classes = "", id = "", role = "", itemprop = "" }: Attributes): string {
  if (!(classes || id || role || itemprop)) return "";
  return (
    `${classes} ${id} ${role} ${itemprop}`
      // These state a topic or a condition, not what the element is: `tag-social`, `has-sidebar`.
      .replace(/(?<!\S)(tag|category|has|with|without|no|is)-\S+/g, "")
      .replace(/(?<=[a-z])(?=[A-Z])|[^a-zA-Z]+/g, " ")
      .toLowerCase()
      .trim()
  );
}
