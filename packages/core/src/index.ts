export type { Caller } from "./caller.js";
export type { CallResult, Context, Degradation, GenerateOptions } from "./context.js";
export { createSkill } from "./create-skill.js";
export { defineSkill, type SkillDefinition } from "./define-skill.js";
export { type ErrorCode, type ErrorSummary, SkillError, type SkillErrorOptions, survivable } from "./errors.js";
export { isRecord } from "./json.js";
export { disabledIn } from "./load/disabled-file.js";
export type { Loaded } from "./load/load-folders.js";
export type { Executors } from "./load/load-list.js";
export { loadSkills, type Reload, watchSkills } from "./load/load-skills.js";
export { createInstructionSkill } from "./load/skill-md/instruction-skill.js";
export { type Instructions, instructionsOf } from "./load/skill-md/instructions.js";
export type { Duration, Manifest, ManifestFields, Plan, SafetyTag, Step } from "./manifest/manifest.js";
export type { AssistantMessage, ChatReply, ChatRequest, Message, Model, ToolCall, ToolSpec } from "./model.js";
export type { PendingApproval } from "./pause/paused-run.js";
export type { RunLog } from "./pause/run-log.js";
export type { Workbench } from "./planner/workbench.js";
export type { Problem } from "./problem.js";
export { redact } from "./redact.js";
export type { Listing } from "./registry/catalogue.js";
export type { Usage } from "./run/budget.js";
export type { Clock } from "./run/clock.js";
export type { Watcher } from "./run/frame.js";
export type { MemoEntry } from "./run/memo.js";
export type { ModelCall, ResumeOptions, RunOptions } from "./run/options.js";
export type { ApprovalRequest, Approve, SafetyLevel } from "./run/safety.js";
export { newTraceId } from "./run/trace-id.js";
export { createRuntime, type Runtime, type RuntimeOptions } from "./runtime.js";
export type { JsonSchema } from "./schema/json-schema.js";
export { type Execute, type Executor, isSkill, type RunResult, type Skill } from "./skill.js";
export type { StandardSchema } from "./standard/standard-schema.js";
export type { PlanResult, StepOutcome } from "./steps/run-plan.js";
export { type ApprovalStore, createFileApprovals, createMemoryApprovals } from "./stores/approval-store.js";
export { createFileStore } from "./stores/file-store.js";
export { createMemoryStore } from "./stores/memory-store.js";
export type { Store } from "./stores/store.js";
export { defineTool, type HostTools, type Tool, type ToolRequest, type Tools } from "./tool.js";
export { type CallerStores, deleteCallerRecords, type Deletion } from "./trace/delete-caller.js";
export type { PlanFault, PlannedStep, RunEvent } from "./trace/events.js";
export type { PayloadOrigin, Payloads, TraceSink } from "./trace/recording.js";
export type { RunFilter, TraceStore } from "./trace/store.js";
export type { CallSummary, RunSummary } from "./trace/summary.js";
export { createTraceFiles, type TraceFilesOptions } from "./trace/trace-files.js";
export {
  buildTrace,
  type Trace,
  type TraceLeg,
  type TraceNode,
  type TraceNote,
  type TraceStatus,
  type TraceStep,
} from "./trace/trace.js";
