export { type AiSdkTool, toAiSdkTools } from "./frameworks/ai-sdk.js";
export { toLangChainTools } from "./frameworks/langchain.js";
export {
  type OpenAiChatTools,
  type OpenAiResponsesTools,
  toOpenAiChatTools,
  toOpenAiResponsesTools,
} from "./frameworks/openai.js";
export { toOpenAiAgentsTools } from "./frameworks/openai-agents.js";
export type { FrameworkOptions, SkillSource, ToolOptions, ToolOutcome } from "./frameworks/options.js";
export { loadSkillMd } from "./skill-md/load-skill-md.js";
