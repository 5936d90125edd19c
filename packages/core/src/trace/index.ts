export type { RunEvent } from "./events.js";
export type { Payloads, TraceSink } from "./recording.js";
export { buildTrace, type Trace, type TraceNote, type TraceStep } from "./trace.js";
export { createTraceFiles, type TraceFiles } from "./trace-files.js";
