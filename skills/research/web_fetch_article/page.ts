/** An element, reduced to what tells an article from the things around it. */
export interface Box {
  tag: string;
  parent: Box | undefined;
  /** Its class, id, role and itemprop, as lower-case words. */
  names: string;
  /** Hidden boxes are kept, because some pages show the article itself only once their scripts have run. */
  hidden: boolean;
}

/** A run of text between two block boundaries. */
export interface Paragraph {
  text: string;
  /** The block element that holds it. */
  box: Box;
  /** The share of its characters that lie inside links, from 0 to 1. */
  linkShare: number;
}

/** What a page says about itself. */
export interface Declarations {
  title?: string;
  language?: string;
  /** The first value of each `meta` tag, by its lower-case name. */
  meta: Map<string, string>;
  /** The source of each JSON-LD script. */
  linkedData: string[];
}

/** Flat lists in document order, so that no later pass needs recursion. */
export interface Page {
  /** The first is the root, which holds all the others. */
  boxes: [Box, ...Box[]];
  paragraphs: Paragraph[];
  declared: Declarations;
}
