import { decodeXML } from "entities/decode";
import mammoth from "mammoth";
import type { Extracted } from "../fault.js";
import type { Limits } from "../types.js";
import { xmlParts } from "./office-zip.js";

/** The part of mammoth's document tree that holds text. */
interface Element {
  type: string;
  value?: string;
  children?: Element[];
}

/** mammoth's tree has the body alone. */
const SIDE_PART = /^word\/(header\d*|footer\d*|footnotes|endnotes|comments)\.xml$/;
const RUN_OR_BREAK = /<w:t(?: [^<>]*)?>([^<]*)|<\/w:p>|<w:(?:br|tab)\/>/g;
const ENDINGS: Record<string, string> = { paragraph: "\n", break: "\n", tab: "\t" };

export async function extract(bytes: Buffer, limits: Limits): Promise<Extracted> {
  const parts = await xmlParts(bytes, limits);
  if (!(parts instanceof Map)) return parts;

  // Not extractRawText, which joins the words on either side of a line break.
  let body = "";
  const transformDocument = (document: Element): Element => {
    body = textOf(document);
    return { ...document, children: [] };
  };
  await mammoth.convertToHtml(
    { buffer: bytes },
    { transformDocument, includeDefaultStyleMap: false, includeEmbeddedStyleMap: false },
  );
  const sides = [...parts].flatMap(([name, xml]) => (SIDE_PART.test(name) && sideText(xml.toString())) || []);
  return { text: [body.trimEnd(), ...new Set(sides)].join("\n\n") };
}

function textOf({ type, value = "", children = [] }: Element): string {
  if (type === "tableRow") return `${children.map((cell) => textOf(cell).trim()).join("\t")}\n`;
  return value + children.map(textOf).join("") + (ENDINGS[type] ?? "");
}

function sideText(xml: string): string {
  return decodeXML(Array.from(xml.matchAll(RUN_OR_BREAK), ([, run]) => run ?? "\n").join("")).trim();
}
