import { sha256 } from "@skills/core/internal";

const LONGEST = 64;
const LONGEST_PREFIX = 24;
const MARK = 6;

/** How the name of each of this server's skills begins. */
export function prefixOf(server: string): string {
  const words = snake(server);
  const start = /^[a-z]/.test(words) ? words : `mcp_${words}`.replace(/_$/, "");
  return `${isSpelled(server) && start.length <= LONGEST_PREFIX ? start : marked(start, server, LONGEST_PREFIX)}_`;
}

/**
 * A skill's name for each tool: `server_tool` in snake_case. Where that is too long, loses letters or is not unique, it
 * ends in a mark made from the original names, so that a name never passes to another tool as the order changes.
 */
export function skillNames(tools: readonly { server: string; tool: string }[], taken: ReadonlySet<string>): string[] {
  const wanted = tools.map(({ server, tool }) => prefixOf(server) + snake(tool));
  const isExact = (at: number): boolean => snake(tools[at]!.tool) === tools[at]!.tool;
  // Only within one server: none may take a name from another.
  const beats = (at: number, other: number): boolean =>
    tools[at]!.server === tools[other]!.server && isExact(at) && !isExact(other);
  const rivals = new Map<string, number[]>();
  for (const [at, name] of wanted.entries()) (rivals.get(name) ?? rivals.set(name, []).get(name)!).push(at);

  return wanted.map((name, at) => {
    const { server, tool } = tools[at]!;
    const unrivalled = rivals.get(name)!.every((other) => other === at || beats(at, other));
    const plain = unrivalled && isSpelled(tool) && name.length <= LONGEST && !taken.has(name);
    return plain ? name : marked(name, JSON.stringify([server, tool]), LONGEST);
  });
}

function snake(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "_")
    .replace(/^_|_$/g, "");
}

/** Whether snake_case keeps all its letters. */
function isSpelled(name: string): boolean {
  return /^[ -~]+$/.test(name) && snake(name) !== "";
}

function marked(name: string, original: string, longest: number): string {
  const mark = sha256(original).slice(0, MARK);
  return `${name.slice(0, longest - MARK - 1).replace(/_$/, "")}_${mark}`;
}
