export { type CallerStores, deleteCallerRecords, type Deletion } from "./delete-caller.js";
export { asPayload, isRecorded, type Recorded } from "./encode.js";
export type { PlanFault, PlannedStep, RunEvent } from "./events.js";
export { eventLine, eventsIn } from "./lines.js";
export type { PayloadOrigin, Payloads, TraceSink } from "./recording.js";
export { replaceCode } from "./replace-code.js";
export { RUN_STATUSES, type RunFilter, runFilter, type TraceStore } from "./store.js";
export { type CallSummary, originOf, type RunSummary, summarizeRun } from "./summary.js";
export {
  buildTrace,
  notesOf,
  stepsIn,
  type Trace,
  type TraceLeg,
  type TraceNode,
  type TraceNote,
  type TraceStatus,
  type TraceStep,
} from "./trace.js";
export { createTraceFiles, type TraceFilesOptions } from "./trace-files.js";
