export { type Agent, type AgentOptions, type AskResult, createAgent } from "./agent.js";
export { createShortlist, type Findable, type Match, type Shortlist } from "./shortlist/shortlist.js";
