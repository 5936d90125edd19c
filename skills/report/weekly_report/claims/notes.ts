import { isUndone, type Section, sectionHinted } from "../sections.js";
import type { Passage, Source } from "../sources/source.js";
import { saysMoreThan, topicMatcher } from "../sources/topic.js";
import { isChinese } from "../words.js";

/** A passage that the report may use. */
export interface Note extends Passage {
  /** Every source that says it. */
  sources: Source[];
  /** Where it goes if no model says otherwise. */
  home: Section;
}

/** What a small model can read at once, and a person in a few minutes. */
const MOST_NOTES = 150;
const MOST_CHARACTERS = 16_000;

/** Each passage once, in order. If there are too many, the sources take turns, each giving its risks and plans first. */
export function chooseNotes(sources: readonly Source[], topic: string): { notes: Note[]; isCut: boolean } {
  const withSubjects = subjectWriter(topic);
  const byText = new Map<string, Note & { turn: number }>();
  for (const source of sources) {
    const turns = new Map<Section, number>();
    for (const bare of source.passages) {
      const passage = { ...bare, text: withSubjects(bare, source) };
      const home = passage.section ?? sectionHinted(passage.text) ?? "progress";
      const key = `${home} ${passage.text.toLowerCase()}`;
      const turn = (turns.get(home) ?? 0) + 1;
      turns.set(home, turn);
      const note = byText.get(key) ?? byText.set(key, { ...passage, home, turn, sources: [] }).get(key)!;
      if (note.sources.at(-1) !== source) note.sources.push(source);
    }
  }

  const all = [...byText.values()];
  let characters = 0;
  const ranked = all.toSorted(
    (a, b) => a.turn - b.turn || Number(a.home === "progress") - Number(b.home === "progress"),
  );
  const chosen = new Set(
    ranked.slice(0, MOST_NOTES).filter(({ text }) => (characters += text.length) <= MOST_CHARACTERS),
  );
  return { notes: all.filter((note) => chosen.has(note)), isCut: chosen.size < all.length };
}

/** "Launch in Brazil" is no news of a launch if it stands under "Ideas", so a passage takes its headings with it. */
function subjectWriter(topic: string): (passage: Passage, source: Source) => string {
  const isOnTopic = topicMatcher(topic);
  return ({ text, subjects, context }, { isMixed }) => {
    // In a notebook on many matters, a heading above the topic's own part is not for the report's readers.
    const isOwn = (subject: string) => {
      const above = context.slice(0, context.findIndex((heading) => heading.includes(subject)) + 1);
      return !isMixed || isUndone(subject) || isOnTopic(above.join("\n"));
    };
    const shown = subjects.filter((subject) => saysMoreThan(topic, subject) && isOwn(subject));
    return shown.map((subject) => subject + (isChinese(subject) ? "：" : ": ")).join("") + text;
  };
}
