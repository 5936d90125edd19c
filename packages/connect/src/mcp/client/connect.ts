import { isRecord, type Problem, type Skill, SkillError } from "@skills/core";
import { toSkillError } from "@skills/core/internal";
import { EntryError, isDisabled } from "./config.js";
import { prefixOf, skillNames } from "./names.js";
import type { McpClientOptions, McpSkills } from "./options.js";
import { type ListedTool, RemoteServer } from "./remote-server.js";
import { skillOf } from "./tool-skill.js";

export async function connect(given: unknown, options: McpClientOptions): Promise<McpSkills> {
  if (!isRecord(given)) {
    throw new SkillError(
      "invalid_options",
      'Give the servers by name, as in { files: { command: "npx", args: […] } }.',
    );
  }
  const { file, only, taken = [] } = options;
  const [servers, skills, problems] = [[] as RemoteServer[], [] as Skill[], [] as Problem[]];
  const faults = new Map<string, Problem>();
  const placeOf = (server: string): string => `${file ? `${file}: ` : ""}mcpServers.${server}`;

  /** False if a skill that is asked for may be a tool that this list is too old to hold. */
  function holdsAll(server: string, tools: unknown[]): boolean {
    const asked = only?.filter((skill) => skill.startsWith(prefixOf(server))) ?? [];
    if (asked.length === 0) return true;
    const names = skillNames(
      tools.map((tool) => ({ server, tool: String(Object(tool).name) })),
      new Set(taken),
    );
    return asked.every((skill) => names.includes(skill));
  }

  async function toolsOf(name: string): Promise<{ server: RemoteServer; tool: ListedTool }[]> {
    try {
      const server = new RemoteServer(name, (given as Record<string, unknown>)[name], options);
      servers.push(server);
      const listed = await server.list((tools) => holdsAll(name, tools));
      const named = listed.filter((tool): tool is ListedTool => isRecord(tool) && typeof tool.name === "string");
      if (named.length < listed.length) {
        problems.push({ code: "invalid_skill", file, message: `${placeOf(name)} lists a tool that has no name.` });
      }
      // Pages may overlap.
      const unique = new Map(named.map((tool) => [tool.name, tool]));
      return [...unique.values()].map((tool) => ({ server, tool }));
    } catch (thrown) {
      const { code, message } = toSkillError(thrown);
      faults.set(
        name,
        thrown instanceof EntryError
          ? { code: "invalid_settings", file, message: placeOf(name) + message }
          : { code, file, message: `${placeOf(name)}: ${message}` },
      );
      return [];
    }
  }

  const wanted = Object.keys(given).filter(
    (name) => !isDisabled(given[name]) && (!only || only.some((skill) => skill.startsWith(prefixOf(name)))),
  );
  const found = (await Promise.all(wanted.map(toolsOf))).flat();
  const names = skillNames(
    found.map(({ server, tool }) => ({ server: server.name, tool: tool.name })),
    new Set(taken),
  );
  for (const [at, { server, tool }] of found.entries()) {
    if (!server.entry.wants(tool.name)) continue;
    const [name, source] = [names[at]!, `mcp:${server.name}/${tool.name}`];
    const skill = skillOf(server, tool, name, source);
    if (typeof skill !== "string") skills.push(skill);
    else {
      const fix = "Tell the server's author, or list the tool under disabledTools.";
      problems.push({ code: "invalid_skill", skill: name, file: source, message: `${source}: ${skill} ${fix}` });
    }
  }
  problems.push(...faults.values());
  // Servers answer in any order.
  problems.sort((a, b) => (a.message < b.message ? -1 : 1));
  return {
    skills,
    problems,
    faultsOf: (skill) => wanted.flatMap((name) => (skill.startsWith(prefixOf(name)) && faults.get(name)) || []),
    close: async () => void (await Promise.all(servers.map((server) => server.close()))),
  };
}
