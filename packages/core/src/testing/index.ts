export { type FailCase, type FailCaseOptions, failCases } from "./fail-cases.js";
export { type FakeClock, fakeClock } from "./fake-clock.js";
export { failingTool, fakeTool, type ToolCallRecord } from "./fake-tool.js";
export { noModel, type ScriptedModel, type ScriptedReply, type ScriptedTurn, scriptedModel } from "./scripted-model.js";
