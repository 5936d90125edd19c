// What the mock model says. It calls only tools that it was offered, and takes the shortest way that they allow.
import { ANSWER, ARGUMENTS, CHAIN_PLAN, NOTE, PAGE, SUMMARY, WANTED } from "../workload.js";

interface Message {
  role: string;
  content?: string | { text: string }[] | null;
  tool_calls?: { function: { name: string } }[];
}

export interface ChatBody {
  model: string;
  messages: Message[];
  tools?: { function: { name: string } }[];
  response_format?: unknown;
}

export type Turn = string | { name: string; input: object };

interface State {
  offered: string[];
  /** The names of the calls that it has made so far. */
  called: string[];
  last: string;
}

const SEARCH_TOOLS = ["find_skills", "search_tools"];

const SCRIPTS: Record<string, (state: State) => Turn> = {
  one: (state) => callEach(WANTED.slice(0, 1), state),
  three: (state) => callEach(WANTED, state),
  chain,
  summary: ({ last }) => (last === PAGE ? SUMMARY : fail("The page did not reach the summariser whole.")),
};

export function nextTurn({ model, messages, tools = [], response_format }: ChatBody): Turn {
  // LangChain's tool selector asks for the names as JSON, in a call of its own.
  if (response_format) return JSON.stringify({ tools: WANTED });
  const offered = tools.map((tool) => tool.function.name);
  const called = messages.flatMap(({ tool_calls = [] }) => tool_calls.map((call) => call.function.name));
  return SCRIPTS[model]!({ offered, called, last: textOf(messages.at(-1)!) });
}

function callEach(wanted: string[], { offered, called }: State): Turn {
  const left = wanted.filter((name) => !called.includes(name));
  if (left.length === 0) return ANSWER;
  if (offered.includes(left[0]!)) return { name: left[0]!, input: ARGUMENTS };
  const search = offered.find((name) => SEARCH_TOOLS.includes(name)) ?? fail(`${left[0]} was not offered.`);
  return { name: search, input: { query: left.join(" ").replaceAll("_", " ") } };
}

function chain({ offered, called, last }: State): Turn {
  if (called.length === 0) {
    if (offered.includes("plan")) return { name: "plan", input: CHAIN_PLAN };
    if (offered.includes("code_mode")) return { name: "code_mode", input: { js: chainCode("tools.") } };
    if (offered.includes("execute_typescript"))
      return { name: "execute_typescript", input: { code: chainCode("external_") } };
    return { name: "fetch_page", input: { page: "report" } };
  }
  if (called.at(-1) === "fetch_page") return { name: "summarise", input: { text: last } };
  if (called.at(-1) === "summarise") return { name: "build_note", input: { title: "Report", summary: last } };
  return last.includes(SUMMARY) ? NOTE : fail(`The note did not come back: ${last.slice(0, 300)}`);
}

function chainCode(prefix: string): string {
  return [
    `const text = await ${prefix}fetch_page({ page: "report" });`,
    `const summary = await ${prefix}summarise({ text });`,
    `return await ${prefix}build_note({ title: "Report", summary });`,
  ].join("\n");
}

/** Some entrants encode a text result as JSON. A model would copy the text either way. */
function textOf({ content }: Message): string {
  const text = Array.isArray(content) ? content.map((part) => part.text).join("") : (content ?? "");
  return text.startsWith('"') ? JSON.parse(text) : text;
}

function fail(message: string): never {
  throw new Error(message);
}
