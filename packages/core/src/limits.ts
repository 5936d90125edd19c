/** Every fixed limit of the core. docs/limits.md explains them. */
export const LIMITS = {
  /** Bytes of a manifest, a settings file or a template. */
  fileSize: 8_000_000,
  /** Levels of nesting in a value or a manifest. */
  depth: 100,
  /** Characters in one input or output, counting 8 for each value in it. */
  valueSize: 64_000_000,
  planSteps: 100,
  /** Items in one `each`. */
  fanOut: 10_000,
  templateOutput: 16_000_000,
  templateOperations: 1_000_000,
  /** Milliseconds for one cleanup, one call to a store, or loading an edited executor. */
  sideWork: 5000,
  /** Isolated skills that run at once in a process, and the heap of each. */
  threads: 16,
  threadHeapMb: 512,
} as const;
