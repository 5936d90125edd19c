// What every entrant is given to do, in a form that belongs to none of them.
export type Fields = Record<string, "string" | "integer" | "boolean">;

export interface BenchTool {
  name: string;
  description: string;
  input: Fields;
  /** Left out, the output is text. */
  output?: Fields;
  execute(input: Record<string, unknown>): Promise<unknown>;
}

export type Mode = "default" | "search" | "code" | "workflow";

export interface Setup {
  baseURL: string;
  /** The name of the mock's script. */
  model: string;
  instructions: string;
  tools: BenchTool[];
  mode: Mode;
}

/** What a driver exports as `create`. Its result takes a request to the final answer. */
export type Create = (setup: Setup) => (request: string) => Promise<unknown>;

const VERBS = `count export archive approve merge print label rank audit copy assign verify translate renew split
  forecast compress restore sign publish encrypt compare validate escalate reconcile`.split(/\s+/);
const THINGS = `orders invoices tickets parcels contracts customers refunds meetings photos payments suppliers reviews
  devices licences bookings quotes coupons warehouses shifts salaries surveys budgets vehicles patients courses leases
  claims recipes flights donations permits grants songs maps sensors loans visas podcasts trophies menus`.split(/\s+/);

const FIELDS: Fields = { query: "string", limit: "integer", verbose: "boolean" };
export const ARGUMENTS = { query: "hello", limit: 5, verbose: true };
export const ANSWER = "done";
export const MCP_TOOLS = 100;

/** 101 shares no factor with the 1,000 pairs, so each comes once, and neighbours share no word. */
function nameAt(place: number): string {
  const pair = (place * 101) % (VERBS.length * THINGS.length);
  return `${VERBS[pair % VERBS.length]}_${THINGS[Math.floor(pair / VERBS.length)]}`;
}

/** The tools that a task calls, one in each model round trip. */
export const WANTED = [0, 1, 2].map(nameAt);

export function requestFor(names: readonly string[]): string {
  return `Please ${names.map((name) => name.replace("_", " the ")).join(", then ")}.`;
}

/** In order of name, so that the wanted tools are not the first ones, and a search has to find them. */
export function catalogue(size: number): Omit<BenchTool, "execute">[] {
  const names = Array.from({ length: size }, (_, place) => nameAt(place)).sort();
  return names.map((name) => ({
    name,
    description: `Use to ${name.replace("_", " the ")} that match a query.`,
    input: FIELDS,
    output: { ok: "boolean" },
  }));
}

export const PAGE = "word ".repeat(8000);
export const SUMMARY = "A short summary. ".repeat(24).trim();
export const NOTE = `# Report\n${SUMMARY}`;

/** The chain as steps: a model's plan, or a workflow. */
export const CHAIN_PLAN = {
  steps: [
    { id: "page", skill: "fetch_page", with: { page: "report" } },
    { id: "summary", skill: "summarise", with: { text: { $from: "page" } } },
    { id: "note", skill: "build_note", with: { title: "Report", summary: { $from: "summary" } } },
  ],
  answer: { $from: "note" },
};
