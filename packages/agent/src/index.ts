export { type Agent, type AgentOptions, type AskOptions, type AskResult, createAgent } from "./agent.js";
export { createAgentTool, createAgentTool as default, type SubAgent } from "./agent-tool.js";
export type { History } from "./history.js";
export type { AgentSettings } from "./request.js";
export type { Scene } from "./scene.js";
export { createShortlist } from "./shortlist/shortlist.js";
export type { Findable, Match, RankOptions, Shortlist, ShortlistOptions, Why } from "./shortlist/types.js";
