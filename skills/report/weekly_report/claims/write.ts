import { type JsonSchema, survivable } from "@skills/core";
import type { Context } from "../dist/types.js";
import type { Language } from "../labels.js";
import { type Section, SECTIONS } from "../sections.js";
import { oneLine, startOf } from "../words.js";
import { type Claim, digest, quote } from "./digest.js";
import type { Note } from "./notes.js";
import { judge } from "./support.js";

type Draft = Record<Section, { text: string; notes: number[] }[]>;

const CLAIMS: JsonSchema = {
  type: "array",
  items: {
    type: "object",
    properties: { text: { type: "string" }, notes: { type: "array", items: { type: "integer" } } },
    required: ["text", "notes"],
  },
};
const DRAFT: JsonSchema = {
  type: "object",
  properties: Object.fromEntries(SECTIONS.map((section) => [section, CLAIMS])),
  required: [...SECTIONS],
};
/** The notes that each section may not draw on. A plan or a risk is no result, and what is done is no plan. */
const MISPLACED: Record<Section, Section[]> = {
  highlights: ["next_week", "risks"],
  progress: ["next_week", "risks"],
  risks: [],
  next_week: ["progress"],
};
/** A model sometimes cites in the text too, by numbers that are not the report's. */
const CITATION = / ?\[\d+(?:, ?\d+)*\]/g;

/** The model's claims as far as the notes bear them out, or else a digest of the notes. */
export async function writeClaims(
  context: Context,
  notes: readonly Note[],
  topic: string,
  language: Language,
): Promise<{ claims: Claim[]; isDigest: boolean }> {
  function fallBack(reason: string) {
    context.degrade("digest", `${reason} The report is a digest of the sources' own words.`);
    return { claims: digest(notes), isDigest: true };
  }
  if (notes.length === 0) return { claims: [], isDigest: false };
  if (!context.tools.model.available) return fallBack("No model is set up.");

  let draft: Draft;
  try {
    draft = await context.generate<Draft>({ topic, language, notes: notes.map(numbered) }, { schema: DRAFT });
  } catch (error) {
    return fallBack(survivable(error).summary);
  }
  const { claims, refused } = check(draft, notes, topic);
  if (claims.length === 0) return fallBack("The model made no claim that cites a source.");
  if (refused > 0) {
    context.degrade(
      "own_words",
      `The sources did not bear out ${refused} of the model's claims, which were dropped or replaced by the sources' words.`,
    );
  }
  return { claims: [...claims, ...overlooked(claims, notes)], isDigest: false };
}

function numbered({ text, context, section }: Note, at: number): string {
  const under = section ?? startOf(context.at(-1) ?? "", 40);
  // A note must not be able to close the tag that marks it as data.
  return `[${at + 1}] ${under && !text.includes(under) ? `(${under}) ` : ""}${text}`.replace(
    /<(?= ?\/? ?notes)/gi,
    "‹",
  );
}

function check(draft: Draft, all: readonly Note[], topic: string): { claims: Claim[]; refused: number } {
  const claims = new Map<string, Claim>();
  let refused = 0;
  for (const section of SECTIONS) {
    for (const written of draft[section]) {
      const text = oneLine(written.text).replace(CITATION, "");
      const notes = [...new Set(written.notes)].flatMap((number) => all[number - 1] ?? []);
      const isMisplaced = notes.some((note) => MISPLACED[section].some((other) => other === note.section));
      const verdict =
        !text || notes.length === 0 || isMisplaced ? "unsupported" : judge(text, notes, topic, section === "next_week");
      if (verdict === "unsupported") refused++;
      const kept =
        verdict === "unsupported"
          ? notes.map((note) => quote(note, section === "highlights" && note.home === "progress" ? section : note.home))
          : [{ section, text, notes, isTranslated: verdict === "translated" }];
      for (const claim of kept) if (!claims.has(claim.text)) claims.set(claim.text, claim);
    }
  }
  return { claims: [...claims.values()], refused };
}

/** A report must not call a section empty when the notes have something for it, nor lose a risk that they name. */
function overlooked(claims: readonly Claim[], notes: readonly Note[]): Claim[] {
  const used = new Set(claims.flatMap((claim) => claim.notes));
  const usedAsRisk = new Set(claims.flatMap((claim) => (claim.section === "risks" ? claim.notes : [])));
  const filled = new Set(claims.map(({ section }) => section));
  const isNeeded = (note: Note): boolean =>
    note.section === "risks" ? !usedAsRisk.has(note) : !used.has(note) && !filled.has(note.home);
  return notes.filter(isNeeded).map((note) => quote(note));
}
