import { useLayoutEffect, useState } from "preact/hooks";

/** A value that outlives the views that show it. */
export class Store<Value> {
  readonly #listeners = new Set<() => void>();
  value: Value;

  constructor(value: Value) {
    this.value = value;
  }

  set(value: Value): void {
    if (value === this.value) return;
    this.value = value;
    for (const listener of this.#listeners) listener();
  }

  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  const [, show] = useState({});
  useLayoutEffect(() => store.listen(() => show({})), [store]);
  return store.value;
}
