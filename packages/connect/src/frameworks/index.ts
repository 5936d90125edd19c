export { type AiSdkTool, toAiSdkTools } from "./ai-sdk.js";
export { toLangChainTools } from "./langchain.js";
export {
  type OpenAiChatTools,
  type OpenAiResponsesTools,
  toOpenAiChatTools,
  toOpenAiResponsesTools,
} from "./openai.js";
export { toOpenAiAgentsTools } from "./openai-agents.js";
export type { FrameworkOptions, SkillSource, ToolOptions, ToolOutcome } from "./options.js";
