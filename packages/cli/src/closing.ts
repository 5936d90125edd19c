const closers: (() => Promise<void>)[] = [];

/** For what a command starts and that must not outlive it. */
export function closeAtEnd(close: () => Promise<void>): void {
  closers.push(close);
}

export async function closeAll(): Promise<void> {
  await Promise.allSettled(closers.splice(0).map((close) => close()));
}
