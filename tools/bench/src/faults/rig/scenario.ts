/** One line of the table. */
export interface Row {
  fault: string;
  /** How many things were checked. 0 means that this machine cannot make the fault. */
  checked: number;
  /** What went wrong, one text for each loss. */
  lost: string[];
  note?: string;
}

export interface Setting {
  quick: boolean;
  seed: number;
  /** An empty folder, removed afterwards. */
  folder: string;
}

export type Scenario = (setting: Setting) => AsyncIterable<Row>;

/** Counts checks, and keeps the failed ones. */
export class Tally {
  checked = 0;
  readonly lost: string[] = [];

  expect(holds: unknown, otherwise: string): void {
    this.checked++;
    if (!holds) this.lost.push(otherwise);
  }

  row(fault: string, note?: string): Row {
    return { fault, checked: this.checked, lost: this.lost, note };
  }
}

/** Whole numbers below `bound`, the same for the same seed. */
export function seeded(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export function times<T>(count: number, make: (at: number) => T): T[] {
  return Array.from({ length: count }, (_, at) => make(at));
}

/** What a promise gives or throws. */
// oxlint-disable-next-line typescript/no-explicit-any -- a result or an error, which the caller tells apart
export function outcome(work: Promise<unknown>): Promise<any> {
  return work.catch((error: unknown) => error);
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
