/** Counts by name. */
export class Tally extends Map<string, number> {
  /** Gives the new count. */
  add(name: string): number {
    return this.set(name, this.of(name) + 1).of(name);
  }

  of(name: string): number {
    return this.get(name) ?? 0;
  }

  get total(): number {
    return [...this.values()].reduce((sum, count) => sum + count, 0);
  }

  /** The total, and then each name's part. */
  override toString(): string {
    const parts = [...this].sort((a, b) => b[1] - a[1]).map(([name, count]) => `${count} ${name}`);
    return this.size > 0 ? `${this.total} (${parts.join(", ")})` : "0";
  }
}
