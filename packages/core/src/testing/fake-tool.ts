export interface ToolCallRecord {
  method: string;
  args: unknown[];
}

/** A tool made of the given methods, which records each call in `calls`. */
export function fakeTool<Methods extends Record<string, (...args: never[]) => unknown>>(
  methods: Methods,
): Methods & { calls: ToolCallRecord[] } {
  const calls: ToolCallRecord[] = [];
  const recorded = Object.entries(methods).map(([method, body]) => [
    method,
    (...args: never[]) => {
      calls.push({ method, args });
      return body(...args);
    },
  ]);
  return { ...Object.fromEntries(recorded), calls };
}

/** A tool of any kind, whose every method fails with what `fail` returns. */
export function failingTool(fail: () => Error): unknown {
  const method = (): Promise<never> => Promise.reject(fail());
  return new Proxy({}, { get: (_, name) => (typeof name === "symbol" || name === "then" ? undefined : method) });
}
