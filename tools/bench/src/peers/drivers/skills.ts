import { createAgent } from "@skills/agent";
import { createRuntime, defineSkill, type Skill } from "@skills/core";
import { createModel } from "@skills/model";
import { type BenchTool, CHAIN_PLAN, type Create } from "../workload.js";
import { jsonSchemaOf } from "./json-schema.js";

export const create: Create = ({ baseURL, model, instructions, tools, mode }) => {
  const skills = tools.map(skillOf);
  if (mode === "workflow") {
    skills.push(defineSkill({ name: "page_note", description: "Use to make a note of a page.", ...CHAIN_PLAN }));
  }
  const runtime = createRuntime({ skills, tools: { model: createModel({ baseUrl: baseURL, model, apiKey: "none" }) } });
  const agent = createAgent({ runtime, instructions });

  return async (request) => {
    let lastEvent = "";
    const options = { onEvent: ({ type }: { type: string }) => void (lastEvent = type) };
    const { output } = await (mode === "workflow"
      ? runtime.run("page_note", {}, options)
      : agent.ask(request, options));
    if (lastEvent !== "run.end") throw new Error("The run's events were not heard.");
    return output;
  };
};

function skillOf({ name, description, input, output, execute }: BenchTool): Skill {
  return defineSkill({
    name,
    description,
    inputs: jsonSchemaOf(input),
    output: output ? jsonSchemaOf(output) : { type: "string" },
    execute: (_context, given) => execute(given as Record<string, unknown>),
  });
}
