/** Recorded things that have not been played yet, in order, by whose they are. */
export class Pile<Item> {
  readonly #items = new Map<string, Item[]>();

  constructor(items: readonly Item[], keyOf: (item: Item) => string) {
    for (const item of items) if (!this.#items.get(keyOf(item))?.push(item)) this.#items.set(keyOf(item), [item]);
  }

  /** The first that fits, since work that ran side by side may come in another order. Otherwise the next. */
  take(key: string, differs: (item: Item) => unknown): Item | undefined {
    const items = this.#items.get(key) ?? [];
    return items.splice(
      Math.max(
        items.findIndex((item) => !differs(item)),
        0,
      ),
      1,
    )[0];
  }

  get left(): Item[] {
    return [...this.#items.values()].flat();
  }
}
