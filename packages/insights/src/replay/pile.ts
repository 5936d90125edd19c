import { grouped } from "../grouped.js";

/** Recorded things that have not been played yet, in order, by whose they are. */
export class Pile<Item> {
  readonly #items: Map<string, Item[]>;

  constructor(items: readonly Item[], keyOf: (item: Item) => string) {
    this.#items = grouped(items, keyOf);
  }

  /** The first that fits, since work that ran side by side may come in another order. Otherwise the next. */
  take(key: string, differs: (item: Item) => unknown): Item | undefined {
    const items = this.#items.get(key) ?? [];
    const fitting = items.findIndex((item) => !differs(item));
    return items.splice(Math.max(fitting, 0), 1)[0];
  }

  get left(): Item[] {
    return [...this.#items.values()].flat();
  }
}
