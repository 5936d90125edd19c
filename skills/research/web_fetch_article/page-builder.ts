import { hasClutterName } from "./clutter.js";
import { type Attributes, isBlock, isHeading, isHidden, isNotProse, namesOf } from "./elements.js";
import type { Box, Page, Paragraph } from "./page.js";
import { tidy, tidyCode } from "./text.js";

/** A paragraph is dropped when this share of it lies in inline clutter, such as a caption in a `span`. */
const MOSTLY = 0.8;

/** What an open element means for the text inside it. */
interface Scope {
  box: Box;
  unread: boolean;
  link: boolean;
  clutter: boolean;
}

const emptyDraft = () => ({ text: "", length: 0, linked: 0, cluttered: 0 });

/** Turns a stream of tags and text into boxes and paragraphs. */
export class PageBuilder {
  readonly #root: Box = { tag: "", parent: undefined, names: "", hidden: false };
  readonly #boxes: Page["boxes"] = [this.#root];
  readonly #paragraphs: Paragraph[] = [];
  readonly #outerScopes: Scope[] = [];
  #scope: Scope = { box: this.#root, unread: false, link: false, clutter: false };
  #draft = emptyDraft();

  get depth(): number {
    return this.#outerScopes.length;
  }

  /** False inside scripts, drawings and controls. */
  get isReading(): boolean {
    return !this.#scope.unread;
  }

  open(tag: string, attributes: Attributes): void {
    const inner = this.#enter(tag, attributes);
    this.#outerScopes.push(this.#scope);
    this.#scope = inner;
  }

  write(text: string): void {
    if (this.#scope.unread) return;
    const { length } = text.trim();
    this.#draft.text += text;
    this.#draft.length += length;
    if (this.#scope.link) this.#draft.linked += length;
    if (this.#scope.clutter) this.#draft.cluttered += length;
  }

  close(): void {
    const outer = this.#outerScopes.pop() ?? this.#scope;
    if (outer.box !== this.#scope.box) this.#endParagraph();
    this.#scope = outer;
  }

  finish(): Pick<Page, "boxes" | "paragraphs"> {
    this.#endParagraph();
    return { boxes: this.#boxes, paragraphs: this.#paragraphs };
  }

  #enter(tag: string, attributes: Attributes): Scope {
    const outer = this.#scope;
    if (outer.unread) return outer;
    if (isNotProse(tag)) return { ...outer, unread: true };
    if (outer.box.tag === "pre" || (tag === "br" && isHeading(outer.box.tag))) {
      if (tag === "br" || isBlock(tag)) this.write("\n");
      return outer;
    }
    if (tag === "br" || isBlock(tag)) this.#endParagraph();

    const names = namesOf(attributes);
    const hidden = tag !== "html" && isHidden(attributes);
    if (isBlock(tag)) {
      const box = { tag, parent: outer.box, names, hidden };
      this.#boxes.push(box);
      return { ...outer, box, clutter: false };
    }
    const { href } = attributes;
    const isOwnAnchor = isHeading(outer.box.tag) && href?.startsWith("#");
    const link = outer.link || (tag === "a" && href !== undefined && !isOwnAnchor);
    const clutter = outer.clutter || (tag !== "html" && hasClutterName(names));
    return { box: outer.box, unread: hidden, link, clutter };
  }

  #endParagraph(): void {
    const { text, length, linked, cluttered } = this.#draft;
    this.#draft = emptyDraft();
    if (cluttered >= length * MOSTLY) return;
    const { box } = this.#scope;
    const clean = box.tag === "pre" ? tidyCode(text) : tidy(text);
    if (clean) this.#paragraphs.push({ text: clean, box, linkShare: linked / length });
  }
}
