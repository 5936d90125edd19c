/**
 * The part of `Headers` that the OpenAI client uses. The bundle puts it in place of Node's own, whose first use loads all
 * of undici. The client checks the names, and the transport checks the values as it sends them.
 */
export class Headers {
  readonly #values = new Map<string, string>();

  get(name: string): string | null {
    return this.#values.get(name.toLowerCase()) ?? null;
  }

  has(name: string): boolean {
    return this.#values.has(name.toLowerCase());
  }

  append(name: string, given: string): void {
    const value = String(given).replace(/^[\t\n\r ]+|[\t\n\r ]+$/g, "");
    this.#values.set(name.toLowerCase(), this.has(name) ? `${this.get(name)}, ${value}` : value);
  }

  delete(name: string): void {
    this.#values.delete(name.toLowerCase());
  }

  entries(): IterableIterator<[string, string]> {
    return this.#values.entries();
  }
}
