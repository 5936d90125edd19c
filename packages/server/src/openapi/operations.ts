import type { JsonSchema } from "@skills/core";
import { RUN_FILTERS } from "../api/records.js";
import { listOf, objectOf, ref, TEXT } from "./schemas.js";

const json = (schema: JsonSchema): object => ({ "application/json": { schema } });
const FAILURE = { $ref: "#/components/responses/Failure" };

export const PARAMETERS = {
  Prefer: {
    name: "Prefer",
    in: "header",
    description: "respond-async has the run accepted as a job. The server needs a cluster.",
    schema: { type: "string", enum: ["respond-async"] },
  },
  IdempotencyKey: {
    name: "Idempotency-Key",
    in: "header",
    description: "With respond-async: a repeat gives the first job's id, and runs nothing.",
    schema: { type: "string", minLength: 1, maxLength: 255 },
  },
};

export const RESPONSES = {
  Waiting: {
    description: "The run is paused for an approval, or accepted as a job.",
    headers: { Location: { description: "The approval, or the job.", schema: TEXT } },
    content: json({ oneOf: [ref("Paused"), ref("Accepted")] }),
  },
  Failure: {
    description: "The request was refused, or the run failed.",
    headers: { "Retry-After": { description: "Seconds to wait, with 429.", schema: { type: "integer" } } },
    content: json(ref("Failure")),
  },
};

/** What every operation that starts or resumes a run has in common. */
export function workOperation(body: JsonSchema, result: JsonSchema): object {
  const description = "The result, or the events start, step, fallback and text, then result, approval or error.";
  return {
    parameters: Object.keys(PARAMETERS).map((name) => ({ $ref: `#/components/parameters/${name}` })),
    requestBody: { required: true, content: json(body) },
    responses: {
      200: { description, content: { ...json(result), "text/event-stream": { schema: TEXT } } },
      202: { $ref: "#/components/responses/Waiting" },
      default: FAILURE,
    },
  };
}

function read(operationId: string, summary: string, schema: JsonSchema, more?: object): { get: object } {
  const responses = { 200: { description: summary, content: json(schema) }, default: FAILURE };
  return { get: { operationId, summary, responses, ...more } };
}

function named(name: string): object {
  return { parameters: [{ name, in: "path", required: true, schema: TEXT }] };
}

export const PATHS = {
  "/health": read("health", "Whether the server takes work", objectOf({ status: TEXT }), { security: [] }),
  "/openapi.json": read("describe", "This document", { type: "object" }),
  "/skills": read("listSkills", "The skills that you may run", objectOf({ skills: listOf(ref("SkillSummary")) })),
  "/skills/{name}": { ...named("name"), ...read("showSkill", "One skill, with its contract", ref("Skill")) },
  "/ask": {
    post: {
      operationId: "ask",
      summary: "Have the agent serve a request",
      ...workOperation(ref("Question"), ref("Answer")),
    },
  },
  "/approvals/{id}": {
    ...named("id"),
    ...read("readApproval", "What a paused run waits for", ref("Approval")),
    post: {
      operationId: "answerApproval",
      summary: "Approve or refuse, and go on with the run",
      ...workOperation(ref("Decision"), { anyOf: [ref("Answer"), ref("Result")] }),
    },
  },
  "/jobs/{id}": {
    ...named("id"),
    ...read("readJob", "An accepted run's state, or how it ended", ref("Job")),
    delete: read("cancelJob", "Cancel an accepted run, and give its state", ref("Job")).get,
  },
  "/runs": read("listRuns", "Your runs, newest first", objectOf({ runs: listOf(ref("RunSummary")) }), {
    parameters: Object.entries(RUN_FILTERS).map(([name, schema]) => ({ name, in: "query", schema })),
  }),
  "/runs/{id}": { ...named("id"), ...read("readRun", "One of your runs, with its steps", ref("Run")) },
  "/artifacts/{ref}": { ...named("ref"), ...read("readArtifact", "The whole of a long output", {}) },
};
