import { privateStdio, serveMcpStdio } from "@skills/connect/mcp";
import { createRuntime, defineSkill } from "@skills/core";
import { catalogue, MCP_TOOLS } from "../workload.js";
import { jsonSchemaOf } from "./json-schema.js";

const stdio = process.argv.includes("--private") ? await privateStdio() : undefined;
const skills = catalogue(MCP_TOOLS).map(({ name, description, input }) =>
  defineSkill({ name, description, safety_tags: [], inputs: jsonSchemaOf(input), execute: () => ({ ok: true }) }),
);
await serveMcpStdio({ runtime: createRuntime({ skills }), stdio });
