import { PDFiumLibrary, type PDFiumPage } from "@hyzyla/pdfium";
import { type Extracted, overLimit, unreadable } from "../fault.js";
import type { Limits } from "../types.js";

const library = await PDFiumLibrary.init();
/** PDFium puts one of these where a hyphen split a word over two lines. */
// oxlint-disable-next-line no-control-regex
const LINE_END_HYPHEN = /[\u0002\ufffe]/g;

export async function extract(bytes: Buffer, limits: Limits): Promise<Extracted> {
  const document = await library.loadDocument(bytes);
  try {
    if (document.getPageCount() > limits.maxPages) return overLimit("pages", limits, "maxPages");
    const text = Array.from(document.pages(), takeText).join("\n\n");
    if (text.trim() === "") return unreadable("It has no text, so it may be a scan. Run OCR on it.");
    return { text: text.replace(LINE_END_HYPHEN, "").replace(/\r\n?/g, "\n") };
  } finally {
    document.destroy();
  }
}

/** The wrapper closes a page only after rendering it, and an open page outlives its document. */
function takeText(page: PDFiumPage): string {
  try {
    return page.getText();
  } finally {
    page["module"]["_FPDF_ClosePage"](page["pageIdx"]);
  }
}
