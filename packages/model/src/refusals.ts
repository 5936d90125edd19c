// What to change when a server refuses a request. No server says what it supports, so its words are all there is.
import type { ChatRequest, SkillError } from "@skills/core";
import type { Dialect } from "./dialect.js";
import type { Settings } from "./settings.js";

export interface Lesson {
  /** For `ChatReply.mended`. */
  mend: string;
  change: Partial<Dialect>;
  thisCallOnly?: boolean;
}

interface Refused {
  request: ChatRequest;
  dialect: Dialect;
  settings: Settings;
  streams: boolean;
}

interface Facts extends Refused {
  status: number;
  said: string;
  /** Whether the request held native tools. */
  tools: boolean;
  /** Whether it held past calls. */
  calls: boolean;
}

/** llama.cpp refuses with 500, and OpenRouter with 404. */
const REFUSALS = [400, 404, 405, 422, 500, 501];
const UNWANTED =
  /unsupported|(not|n't) (\w+ )?(support|allow|permit|implement|enabled|available)|unavailable|unknown|unrecogni[sz]ed|unexpected (field|keyword)|cannot use|must be verified|disabled|不支持/i;
const NO_TOOLS =
  /(not|n't) support (the )?\W{0,2}(tool|function)(?!.choice)|support tool use|unsupported param\w*\W+tools|(\btools?|tool.(use|calls?|calling)|function.call(s|ing)?)\W+(is |are )?(unsupported|not (currently )?(supported|enabled))|(unknown|unrecognized) (field|parameter|request argument supplied)\W+tools\b|--jinja|enable-auto-tool-choice|不支持.{0,4}(工具|函数|function|tool)/i;
const NEEDS_RESPONSES =
  /v1\/responses|responses (api|endpoint)|not a chat model|chatCompletion operation does not work/i;

/** The first that applies, and that changes something, is tried. */
const LESSONS: (Lesson & { when(facts: Facts): unknown })[] = [
  {
    mend: "switched to max_completion_tokens",
    change: { tokenField: "max_completion_tokens" },
    when: ({ said, dialect }) => dialect.api === "chat" && said.includes("max_completion_tokens"),
  },
  {
    mend: "left out stream_options",
    change: { noStreamOptions: true },
    when: ({ said, streams }) => streams && /stream_options|include_usage/.test(said),
  },
  {
    mend: "asked without streaming",
    change: { noStream: true },
    when: ({ said, streams }) => streams && /\bstream(ing)?\b|流式/i.test(said) && UNWANTED.test(said),
  },
  {
    mend: "left out tool_choice",
    change: { noToolChoice: true },
    when: ({ said, tools, settings }) => tools && settings.extraBody?.tool_choice && said.includes("tool_choice"),
  },
  {
    mend: "turned reasoning off to use tools",
    change: { noReasoningWithTools: true },
    // An effort that the user chose is kept, by going straight to the Responses API.
    when: ({ said, tools, dialect, settings }) =>
      tools && dialect.api === "chat" && !settings.extraBody?.reasoning_effort && said.includes("reasoning_effort"),
  },
  {
    mend: "switched to the Responses API",
    change: { api: "responses" },
    when: (facts) => !facts.settings.api && (NEEDS_RESPONSES.test(facts.said) || refusesNoReasoning(facts)),
  },
  {
    mend: "asked for tool calls as JSON",
    change: { toolCalling: "json", api: "chat" },
    when: (facts) => {
      const { said, status, tools, dialect, settings } = facts;
      if (!tools || settings.toolCalling || settings.api === "responses") return false;
      // A gateway may pass on the advice to use an API that it does not have.
      if (dialect.api === "responses") return [404, 405, 501].includes(status);
      return NO_TOOLS.test(said) || NEEDS_RESPONSES.test(said) || refusesNoReasoning(facts);
    },
  },
  {
    mend: "left out response_format",
    change: { noResponseFormat: true },
    when: ({ said, request, dialect }) =>
      dialect.toolCalling === "json" &&
      request.tools?.length &&
      /response.format|text\.format|json.(schema|mode)|structured.output|grammar/i.test(said),
  },
  {
    mend: "left patterns and large counts out of the tools' schemas",
    change: { plainSchemas: true },
    when: ({ said, tools }) => tools && /grammar|repetition|schema conversion/i.test(said),
  },
  {
    mend: "asked for no encrypted reasoning",
    change: { noEncryptedReasoning: true },
    when: ({ said, dialect }) => dialect.api === "responses" && /encrypted.content/i.test(said) && UNWANTED.test(said),
  },
  {
    mend: "gave past calls an empty reasoning_content",
    change: { needsReasoningField: true },
    when: ({ said, calls }) => calls && said.includes("reasoning_content") && /missing|passed back/i.test(said),
  },
  {
    mend: "marked past calls as having no signature",
    change: { needsSignature: true },
    when: ({ said, calls }) => calls && /missing.{0,10}thought.signature/i.test(said),
  },
  {
    mend: "left past reasoning out",
    change: { noProviderData: true },
    thisCallOnly: true,
    when: ({ said, request }) =>
      request.messages.some((message) => "providerData" in message && message.providerData) &&
      (/encrypted.content|\brs_\w+|(invalid|corrupted) thought.signature/i.test(said) ||
        (/reasoning(_content)?\b/.test(said) && UNWANTED.test(said))),
  },
  {
    mend: "renamed the ids of past calls",
    change: { plainIds: true },
    when: ({ said, calls }) => calls && /call.id|tool_(calls|use)\S*\.id/i.test(said),
  },
];

/** The prompt fits, but not with room for the longest reply. With no limit, the server uses the smaller room that is left. */
const ROOM_FOR_REPLY: Lesson = {
  mend: "let the reply use only the context that is left",
  change: { noTokenLimit: true },
  thisCallOnly: true,
};

export function lessonFrom({ code, details }: SkillError, refused: Refused): Lesson | undefined {
  const { status, said, unpaid } = Object(details);
  if (!REFUSALS.includes(status) || unpaid) return undefined;
  const { request, dialect } = refused;
  if (code === "context_overflow") {
    return /tokens\W* is too large|in the completion|output tokens/.test(said) ? ROOM_FOR_REPLY : undefined;
  }
  const tools = dialect.toolCalling === "native" && Boolean(request.tools?.length);
  const calls = request.messages.some(({ role }) => role === "tool");
  const isNew = ({ change }: Lesson) => Object.entries(change).some(([key, value]) => Object(dialect)[key] !== value);
  return LESSONS.find((lesson) => isNew(lesson) && lesson.when({ ...refused, status, said, tools, calls }));
}

function refusesNoReasoning({ said, tools, dialect }: Facts): boolean {
  return tools && dialect.noReasoningWithTools === true && /reasoning.effort|\bnone\b/.test(said);
}
