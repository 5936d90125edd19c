import { Validator } from "@seriousme/openapi-schema-validator";
import { createRuntime, createTraceFiles } from "@skills/core";
import { createContract, resolveRef } from "@skills/core/internal";
import { scriptedModel } from "@skills/core/testing";
import { expect, it } from "vitest";
import { folderWith } from "../../../core/test-support/folder.js";
import { double, serve, serveHandler, skill } from "../../test-support/index.js";
import { createApi } from "../api/create-api.js";
import { ROUTES } from "../api/routes.js";

const leaf = { $ref: "#/$defs/leaf" };
const tree = skill("tree", {
  description: 'Counts "leaves". 数叶子',
  inputs: {
    type: "object",
    properties: {
      first: leaf,
      second: leaf,
      茶: { $ref: "#/definitions/%E8%8C%B6" },
      水: { $ref: "#/definitions/水/items" },
      branches: { type: "array", items: { $ref: "#" } },
      $ref: { type: "object", additionalProperties: true, default: { $ref: "#/as/data" } },
    },
    required: ["first", "$ref"],
    definitions: { 茶: { type: "boolean" }, 水: { type: "array", items: leaf } },
    $defs: { leaf: { type: "string", enum: ["oak", "elm"] } },
  },
  output: { $ref: "#/$defs/leaf", $defs: { leaf: { type: "integer" } } },
  execute: () => 1,
});

/** Checks a value against the schema at a place in the document, with the runtime's own validator. */
async function issuesAt(document: any, schema: object, value: unknown) {
  const contract = createContract({ ...schema, components: document.components });
  return (await contract(value, "refuse")).issues;
}

it("is valid OpenAPI 3.1, with a path for every route and every skill", async () => {
  const { body: document } = await (await serve([double, skill("health"), skill("ask")])).get("/openapi.json");
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
  expect(() => validator.resolveRefs()).not.toThrow();
  expect((await validator.validate({ ...document, info: {} })).valid).toBe(false);

  const operations = Object.entries<any>(document.paths).flatMap(([path, item]) =>
    Object.entries<any>(item)
      .filter(([key]) => key !== "parameters")
      .map(([method, { operationId }]) => ({
        operationId,
        at: `${method.toUpperCase()} ${path}`,
      })),
  );
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  const routes = [...ROUTES].flatMap(([path, route]) => [...route.keys()].map((method) => `${method} ${path}`));
  const described = operations.map(({ at }) => at.replace(/\{\w+\}|\w+(?=\/run$)/, "*"));
  expect(new Set(described)).toEqual(new Set(routes.filter((route) => !route.startsWith("HEAD"))));
});

it("points a contract's references into the document, and leaves its data alone", async () => {
  const { body: document } = await (await serve([tree])).get("/openapi.json");
  const { tree_Input: input, tree_Output: output } = document.components.schemas;
  expect(resolveRef(document, input.properties.first.$ref)).toEqual({ type: "string", enum: ["oak", "elm"] });
  expect(input.properties.first.$ref).toBe("#/components/schemas/tree_Input_leaf");
  expect(resolveRef(document, input.properties.茶.$ref)).toEqual({ type: "boolean" });
  expect(resolveRef(document, input.properties.水.$ref)).toEqual(input.properties.first);
  expect([input.required, input.$defs]).toEqual([["first"], undefined]);
  expect(input.properties.second).toEqual(input.properties.first);
  expect(resolveRef(document, input.properties.branches.items.$ref)).toBe(input);
  expect(resolveRef(document, output.$ref)).toEqual({ type: "integer" });
  expect(input.properties.$ref.default).toEqual({ $ref: "#/as/data" });
  expect(tree.inputs.properties!.first).toEqual({ $ref: "#/$defs/leaf" });

  // This validator takes every key named $ref for a reference, even a field's name.
  delete input.properties.$ref;
  expect(await new Validator().validate(document)).toEqual({ valid: true });
});

it("describes the replies that the server really gives", async () => {
  const traces = createTraceFiles(folderWith({}));
  const send = skill("send", { safety_tags: ["sends_message"], execute: () => "x".repeat(3000) });
  const model = scriptedModel([{ toolCalls: [{ name: "send" }] }, "Sent."]);
  const runtime = createRuntime({ skills: [tree, send], stores: { traces }, tools: { model } });
  const { get, post } = await serveHandler(createApi({ runtime, traces }));
  const { body: document } = await get("/openapi.json");
  const paused = await post("/ask", { request: "Send it" });
  const replies = [
    ["post /ask", paused],
    ["get /approvals/{id}", await get(paused.headers.location!)],
    ["post /approvals/{id}", await post(paused.headers.location!, { approved: true })],
    ["post /skills/tree/run", await post("/skills/tree/run", { first: "oak" })],
    ["post /skills/tree/run", await post("/skills/tree/run", { first: "ash" })],
    ["get /skills", await get("/skills")],
    ["get /skills/{name}", await get("/skills/tree")],
    ["get /runs", await get("/runs")],
    ["get /runs/{id}", await get(`/runs/${paused.body.traceId}`)],
    ["get /health", await get("/health")],
  ] as const;
  expect(replies.map(([, { status }]) => status)).toEqual([202, 200, 200, 200, 400, 200, 200, 200, 200, 200]);
  for (const [operation, { status, body }] of replies) {
    const [method, path] = operation.split(" ") as [string, string];
    const { responses } = document.paths[path][method];
    const listed = responses[status] ?? responses.default;
    const { schema } = (listed.$ref ? resolveRef(document, listed.$ref) : listed).content["application/json"];
    expect([operation, await issuesAt(document, schema, body)]).toEqual([operation, []]);
    expect(await issuesAt(document, schema, {})).not.toEqual([]);
  }
});
