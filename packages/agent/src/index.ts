export { type Agent, type AgentOptions, type AskOptions, type AskResult, createAgent } from "./agent.js";
export { createAgentTool, createAgentTool as default, type SubAgent } from "./agent-tool.js";
export type { History } from "./history.js";
export type { AgentSettings } from "./request.js";
export { membership, type Scene, sceneOf } from "./scene.js";
export { createShortlist } from "./shortlist/shortlist.js";
export type { Findable, Match, RankOptions, Shortlist, ShortlistOptions, Why } from "./shortlist/types.js";
export { type WordGaps, wordGaps } from "./word-gaps.js";
export { isNumber, rootsOf, termsOf } from "./shortlist/terms.js";
