// Writes small but valid documents, for testing a skill that reads files.
import { deflateSync } from "node:zlib";
import { zipSync } from "fflate";

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const WORD = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"`;
const SHEET = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;

const escapeXml = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function relations(...targets: [type: string, target: string][]): string {
  const list = targets.map(([type, to], at) => `<Relationship Id="r${at}" Type="${RELATION}/${type}" Target="${to}"/>`);
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${list.join("")}</Relationships>`;
}

function zip(main: string, parts: Record<string, string>): Buffer {
  const all = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"/>`,
    "_rels/.rels": relations(["officeDocument", main]),
    ...parts,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(all).map(([name, xml]) => [name, Buffer.from(xml)]))));
}

/** A \n in a paragraph is a line break. `sides` has the text of parts such as `header1` and `footnotes`. */
export function docx(paragraphs: string[], sides: Record<string, string> = {}): Buffer {
  const run = (text: string) => `<w:t xml:space="preserve">${escapeXml(text)}</w:t>`;
  const paragraph = (text: string) => `<w:p><w:r>${text.split("\n").map(run).join("<w:br/>")}</w:r></w:p>`;
  const others = Object.entries(sides).map(([name, text]) => [
    `word/${name}.xml`,
    `<w:${name} ${WORD}>${paragraph(text)}</w:${name}>`,
  ]);
  return zip("word/document.xml", {
    "word/document.xml": `<w:document ${WORD}><w:body>${paragraphs.map(paragraph).join("")}</w:body></w:document>`,
    ...Object.fromEntries(others),
  });
}

type Cell = string | number | { days: number };

/** A cell with `days` is a date, counted as Excel counts. A row has at most 26 cells. "Chart1" is a chart sheet. */
export function xlsx(sheets: Record<string, Cell[][]>): Buffer {
  const strings: string[] = [];
  const cell = (value: Cell, place: string): string => {
    if (typeof value === "object") return `<c r="${place}" s="1"><v>${value.days}</v></c>`;
    if (typeof value === "number") return `<c r="${place}"><v>${value}</v></c>`;
    return `<c r="${place}" t="s"><v>${strings.push(`<si><t>${escapeXml(value)}</t></si>`) - 1}</v></c>`;
  };
  const row = (cells: Cell[], at: number): string =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, String.fromCharCode(65 + column) + (at + 1))).join("")}</row>`;
  const parts = Object.values(sheets).map((rows, at) => [
    `xl/worksheets/sheet${at}.xml`,
    `<worksheet ${SHEET}><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`,
  ]);
  const names = Object.keys(sheets).map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`);
  return zip("xl/workbook.xml", {
    "xl/workbook.xml": `<workbook ${SHEET} xmlns:r="${RELATION}"><sheets>${names.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations(
      ...Object.keys(sheets).map((name, at): [string, string] => [
        name.startsWith("Chart") ? "chartsheet" : "worksheet",
        `worksheets/sheet${at}.xml`,
      ]),
      ["sharedStrings", "sharedStrings.xml"],
      ["styles", "styles.xml"],
    ),
    "xl/sharedStrings.xml": `<sst ${SHEET}>${strings.join("")}</sst>`,
    "xl/styles.xml": `<styleSheet ${SHEET}><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(parts),
  });
}

const LATIN_FONT = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>";
const CHINESE_FONT = `<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font
/Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 4>>>>]>>`;

/** Each text is a page, of up to 60 lines. */
export function pdf(...pages: string[]): Buffer {
  const show = (line: string) =>
    /^[ -~]*$/.test(line)
      ? `/L 10 Tf <${Buffer.from(line).toString("hex")}> '`
      : `/C 10 Tf <${Buffer.from(line, "utf16le").swap16().toString("hex")}> '`;
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${5 + 2 * at} 0 R`).join(" ")}]>>`,
    LATIN_FONT,
    CHINESE_FONT,
    ...pages.flatMap((page, at) => {
      const stream = deflateSync(`BT 12 TL 40 800 Td ${page.split("\n").map(show).join(" ")} ET`).toString("latin1");
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</L 3 0 R/C 4 0 R>>>>/Contents ${6 + 2 * at} 0 R>>`,
        `<</Length ${stream.length}/Filter/FlateDecode>>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let body = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + table + trailer, "latin1");
}
