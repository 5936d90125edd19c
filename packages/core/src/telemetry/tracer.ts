export type Attributes = Record<string, string | number | boolean | undefined>;

/** The parts of OpenTelemetry's API, major version 1, that the runtime uses. */
export interface Span {
  setAttributes(attributes: Attributes): unknown;
  setStatus(status: { code: number }): unknown;
  addEvent(name: string, attributes?: Attributes): unknown;
  updateName(name: string): unknown;
  end(): void;
}

interface SpanOptions {
  kind?: number;
  attributes: Attributes;
}

export interface Tracer {
  startActiveSpan<T>(name: string, options: SpanOptions, work: (span: Span) => T): T;
}

export const CLIENT_KIND = 2;
export const ERROR_STATUS = 2;

/** Where every copy of `@opentelemetry/api` 1.x keeps what an SDK registers. Reading it spares every user the package. */
const API = Symbol.for("opentelemetry.js.api.1");

/** The tracer of the host's SDK, if it has registered one. */
export function hostTracer(): Tracer | undefined {
  const api = (globalThis as { [API]?: { trace?: { getTracer(name: string): Tracer } } })[API];
  return api?.trace?.getTracer("agent-skills");
}
