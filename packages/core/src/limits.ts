/** Every fixed limit of the core. docs/reference/limits.md explains them. */
export const LIMITS = {
  /** Bytes of a manifest, a settings file or a template. */
  fileSize: 8_000_000,
  /** Words, signs and spaces in a YAML file, each of which costs its parser far more than a byte. */
  yamlTokens: 300_000,
  /** Levels of nesting in a value or a manifest. */
  depth: 100,
  /** Characters in one input or output, with its fields' names, counting 8 for each value and 64 for a list or object. */
  valueSize: 64_000_000,
  /** Schemas that one value is checked against, once references are followed. */
  schemaBranches: 100_000,
  /** Milliseconds to check a value against a schema, and as many again for each 4 million characters. */
  checkTime: 1000,
  planSteps: 100,
  /** Items in one `each`. */
  fanOut: 10_000,
  templateOutput: 16_000_000,
  templateOperations: 1_000_000,
  /** Milliseconds for one cleanup, one call to a store, or loading an edited executor. */
  sideWork: 5000,
  /** Isolated skills that run at once for a host, the heap of each, and all its memory. */
  isolatedAtOnce: 16,
  isolatedHeapMb: 512,
  isolatedMemoryMb: 1024,
} as const;
