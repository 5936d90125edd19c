import { SkillError } from "@skills/core";
import { Parser } from "htmlparser2";
import type { Attributes } from "./elements.js";
import { joinTableRows } from "./join-table-rows.js";
import { PageBuilder } from "./page-builder.js";
import type { Declarations, Page } from "./page.js";

// The parser's work for each tag grows with the depth, so these two limits bound the time and memory of any page.
const MAX_DEPTH = 1000;
const MAX_ELEMENTS = 300_000;

/** Throws `page_too_complex` past the limits above. Any other input, however broken, gives a page. */
export function parsePage(html: string): Page {
  const builder = new PageBuilder();
  const declared: Declarations = { meta: new Map(), linkedData: [] };
  let elements = 0;
  let reading: "title" | "linkedData" | undefined;

  const parser = new Parser({
    onopentag(tag, attributes: Attributes) {
      if (builder.depth >= MAX_DEPTH) throw tooComplex(`nests its elements more than ${MAX_DEPTH} deep`);
      if (++elements > MAX_ELEMENTS) throw tooComplex(`has more than ${MAX_ELEMENTS} elements`);
      if (tag === "html") declared.language ??= attributes.lang;
      if (tag === "meta") declareMeta(declared.meta, attributes);
      if (tag === "title" && declared.title === undefined && builder.isReading) reading = "title";
      if (tag === "script" && attributes.type === "application/ld+json") reading = "linkedData";
      builder.open(tag, attributes);
    },
    ontext(text) {
      if (reading === "title") declared.title = (declared.title ?? "") + text;
      if (reading === "linkedData") declared.linkedData.push(text);
      builder.write(text);
    },
    onclosetag() {
      reading = undefined;
      builder.close();
    },
  });
  parser.end(html);

  const { boxes, paragraphs } = builder.finish();
  return { boxes, paragraphs: joinTableRows(paragraphs), declared };
}

function declareMeta(meta: Declarations["meta"], attributes: Attributes): void {
  const { property, name, itemprop, content } = attributes;
  const key = (property ?? name ?? itemprop ?? attributes["http-equiv"])?.toLowerCase();
  if (key && content && !meta.has(key)) meta.set(key, content);
}

function tooComplex(fault: string): SkillError {
  return new SkillError("page_too_complex", `The page ${fault}, so it was not read. Try its print or plain version.`);
}
