import { SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { beforeAll, beforeEach, expect, it } from "vitest";
import { failure, skill } from "../../test-support/index.js";
import { createRuntime } from "../runtime.js";
import { scriptedModel } from "../testing/scripted-model.js";
import { hostTracer } from "./tracer.js";

const exporter = new InMemorySpanExporter();
const tracerBefore = hostTracer();
beforeAll(() => new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register());
beforeEach(() => exporter.reset());

function tree() {
  const spans = exporter.getFinishedSpans();
  const parentOf = (span) => spans.find((each) => each.spanContext().spanId === span.parentSpanContext?.spanId);
  return Object.fromEntries(spans.map((span) => [span.name, parentOf(span)?.name]));
}
const named = (name) => exporter.getFinishedSpans().find((span) => span.name === name);

it("makes no tracer until an SDK is registered", () => {
  expect([tracerBefore, hostTracer()]).toEqual([undefined, expect.anything()]);
});

it("nests the agent, workflows, tools, model calls and the host's own spans, with no input or output", async () => {
  const skills = [
    skill("look", { execute: () => (trace.getTracer("host").startSpan("GET").end(), "private text") }),
    skill("write", { dependencies: ["model"], prompt: "Say private text.", output: { type: "string" } }),
    skill("flow", { steps: [{ skill: "look" }, { skill: "write" }] }),
  ];
  const model = scriptedModel([{ text: "private text", usage: { inputTokens: 7, outputTokens: 3 } }]);
  const runtime = createRuntime({ skills, tools: { model }, concurrency: 1 });
  const { traceId, usage } = await trace
    .getTracer("host")
    .startActiveSpan("request", (span) =>
      runtime
        .task("ask", null, {}, (workbench) => workbench.runPlan({ steps: [{ skill: "flow" }] }, { by: "match" }))
        .finally(() => span.end()),
    );
  const [name] = Object.keys(usage.models);
  expect(tree()).toEqual({
    request: undefined,
    "invoke_agent ask": "request",
    "invoke_workflow flow": "invoke_agent ask",
    "execute_tool look": "invoke_workflow flow",
    GET: "execute_tool look",
    "execute_tool write": "invoke_workflow flow",
    [`chat ${name}`]: "execute_tool write",
  });
  expect(named(`chat ${name}`)).toMatchObject({
    kind: SpanKind.CLIENT,
    attributes: { "gen_ai.request.model": name, "gen_ai.usage.input_tokens": 7, "gen_ai.usage.output_tokens": 3 },
  });
  expect(named("execute_tool look").attributes).toMatchObject({
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": "look",
    "agent_skills.trace_id": traceId,
  });
  expect(JSON.stringify(exporter.getFinishedSpans().map(({ attributes }) => attributes))).not.toContain("private");
});

it("marks a failure by its code alone, and a pause or a fallback as an event", async () => {
  const skills = [
    skill("broken", { execute: () => Promise.reject(new Error("private text")) }),
    skill("plain"),
    skill("lesser", { execute: () => Promise.reject(new Error("Down.")), fallback: [{ skill: "plain" }] }),
    skill("send", { safety_tags: ["sends_message"] }),
  ];
  const runtime = createRuntime({ skills, approve: () => "pause" });
  await Promise.all([failure(runtime.run("broken")), failure(runtime.run("send")), runtime.run("lesser")]);
  expect(named("execute_tool broken").status).toEqual({ code: SpanStatusCode.ERROR });
  expect(named("execute_tool broken").attributes["error.type"]).toBe("execution_failed");
  expect(named("execute_tool send")).toMatchObject({
    status: { code: SpanStatusCode.UNSET },
    events: [{ name: "agent_skills.paused" }],
  });
  expect(named("execute_tool lesser").events).toMatchObject([{ attributes: { fallback: "skill:plain" } }]);
});
