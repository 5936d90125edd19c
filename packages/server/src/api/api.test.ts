import { join } from "node:path";
import { createAgent } from "@skills/agent";
import { createFileApprovals, createRuntime, createTraceFiles, SkillError } from "@skills/core";
import { scriptedModel } from "@skills/core/testing";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { folderWith } from "../../../core/test-support/folder.js";
import {
  byHeader,
  double,
  eventsOf,
  holding,
  JSON_TYPE,
  serve,
  serveHandler,
  skill,
  STREAM,
} from "../../test-support/index.js";
import { createApi } from "./create-api.js";

const [ann, bob] = [{ "x-user": "ann" }, { "x-user": "bob" }];
const RUN = "/skills/double/run";
const callDouble = { toolCalls: [{ name: "double", arguments: { n: 21 } }] };
const failing = (name: string, error: unknown) => skill(name, { execute: () => Promise.reject(error) });

function ordering() {
  const orders: unknown[] = [];
  const execute = ({ caller }, { tins }) => (orders.push([caller, tins]), `Ordered ${tins}.`);
  return {
    orders,
    order: skill("order", { safety_tags: ["writes_data"], parameters: { tins: { type: "integer" } }, execute }),
  };
}

describe("skills", () => {
  it("lists, shows and runs them, and follows an update", async () => {
    const runtime = createRuntime({ skills: [double] });
    const { get, post, send } = await serveHandler(createApi({ runtime }));
    const summary = {
      name: "double",
      version: double.version,
      description: double.description,
      safety_tags: [],
      readOnly: true,
    };
    expect((await get("/skills")).body).toEqual({ skills: [summary] });
    expect((await get("/skills/double/")).body).toEqual({
      ...summary,
      inputs: double.inputs,
      output: double.output,
      timeout: double.timeout,
    });
    expect((await post(RUN, { n: 2 })).body).toMatchObject({
      status: "done",
      output: 4,
      degraded: [],
      usage: { steps: 1 },
    });
    runtime.update({ add: [skill("added")] });
    expect((await get("/skills")).body.skills[0].name).toBe("added");
    expect((await send("POST", "/skills/added/run", JSON_TYPE)).body.output).toBe("added");
    expect(await get(RUN)).toMatchObject({ status: 405, headers: { allow: "POST" } });
  });

  it("hides what the host's rule forbids, as if it did not exist", async () => {
    const payroll = skill("payroll", { parameters: { salary: { type: "number" } } });
    const report = skill("report", { dependencies: ["payroll"], steps: [{ skill: "payroll", with: { salary: 1 } }] });
    const allow = ({ skill: { name } }, caller) => name !== "payroll" || caller === "ann";
    const { get, post } = await serve({ skills: [double, payroll, report], allow }, { authenticate: byHeader });
    for (const path of ["/skills", "/openapi.json"]) {
      expect(JSON.stringify((await get(path, ann)).body)).toMatch(/payroll[^]*report/);
      expect(JSON.stringify((await get(path, bob)).body)).not.toMatch(/payroll|report|salary/);
    }
    const [hidden, absent] = [await post("/skills/payroll/run", {}, bob), await post("/skills/payrol/run", {}, bob)];
    expect(JSON.stringify(hidden.body)).toBe(JSON.stringify(absent.body).replace("payrol", "payroll"));
    expect([hidden.status, (await get("/skills/payroll", bob)).status]).toEqual([404, 404]);
    expect((await post("/skills/report/run", {}, ann)).status).toBe(200);
  });

  it("gives each failure its status", async () => {
    const skills = [
      double,
      ordering().order,
      skill("old"),
      skill("slow", { timeout: 1, execute: () => new Promise(() => {}) }),
      skill("wrong", { output: { type: "integer" } }),
      failing("upstream", new SkillError("upstream_error", "Down.")),
      failing("unset", new SkillError("invalid_options", "No key.")),
      failing("own", new SkillError("unclear_time", "When?")),
      failing("later", new SkillError("constructor", "Soon.", { retryable: true })),
    ];
    const { post, get } = await serve({ skills, safety: "read-only", disabled: ["old"] });
    const statuses = { old: 503, slow: 504, wrong: 500, upstream: 502, unset: 500, own: 422, later: 503, none: 404 };
    for (const [name, status] of Object.entries(statuses))
      expect([name, (await post(`/skills/${name}/run`, {})).status]).toEqual([name, status]);
    expect((await post("/skills/order/run", { tins: 1 })).status).toBe(403);
    expect(await post(RUN, { n: "two" })).toMatchObject({
      status: 400,
      body: {
        status: "failed",
        error: { code: "invalid_input", skill: "double", acted: false, issues: [{ path: ["n"] }] },
      },
    });
    expect(JSON.stringify((await get("/skills")).body)).not.toMatch(/"old"|"order"/);
  });

  it("sends no secret, stack or private detail", async () => {
    vi.stubEnv("SHOP_API_KEY", "sk-0123456789");
    const skills = [
      failing("crash", new Error(`Bad key sk-0123456789\n${new Error("inner").stack}`)),
      failing(
        "detailed",
        new SkillError("upstream_error", "Down.", {
          details: { dsn: "private", steps: ["private"], history: ["private"] },
        }),
      ),
    ];
    const { post, open } = await serve(skills);
    for (const name of ["crash", "detailed"]) {
      const path = `/skills/${name}/run`;
      const told = JSON.stringify((await post(path, {})).body) + (await (await open(path, {}, STREAM)).text());
      expect(told).toMatch(/Bad key \[hidden\]|Down/);
      expect(told).not.toMatch(/sk-0|api\.test|private/);
    }
  });

  it("reads a body as people save it, or names the cause", async () => {
    const echo = skill("echo", { parameters: { text: { type: "string" } }, execute: (_, { text }) => text });
    const { send } = await serve([echo]);
    const post = async (body, charset = "", more = {}) => {
      const { body: answer } = await send(
        "POST",
        "/skills/echo/run",
        { "content-type": `Application/JSON${charset}`, ...more },
        body,
      );
      return answer.output ?? answer.error.message;
    };
    const [utf16, gbk] = [Buffer.from('\uFEFF{"text":"茶"}', "utf16le"), Buffer.from('{"text":"\xB2\xE8"}', "latin1")];
    expect(await post('\uFEFF{\r\n"text":"茶"}\r\n')).toBe("茶");
    expect([await post(utf16, "; charset=utf-16"), await post(gbk, ';charset="GBK"')]).toEqual(["茶", "茶"]);
    for (const body of [utf16, gbk]) expect(await post(body)).toMatch(/cannot be read as UTF-8/);
    expect(await post("{text: 1}")).toMatch(/not JSON/);
    expect(await post("{}", "", { "content-encoding": "gzip" })).toMatch(/no Content-Encoding/);
    expect(await post("[".repeat(1e5) + "]".repeat(1e5))).toMatch(/^Bad input/);
  });

  it("answers any path and any JSON with no fault of its own", async () => {
    const runtime = createRuntime({ skills: [double], tools: { model: { available: false, chat: vi.fn() } } });
    const api = createApi({ runtime });
    const part = fc.constantFrom(
      "skills",
      "double",
      "run",
      "ask",
      "approvals",
      "artifacts",
      "*",
      "%",
      "%00",
      "..%2F",
      "__proto__",
      "",
    );
    const body = fc.oneof(
      fc.jsonValue(),
      fc.dictionary(fc.constantFrom("request", "history", "scene", "approved", "n"), fc.jsonValue()),
    );
    const path = fc.oneof(
      fc.constantFrom("ask", "approvals/1", RUN.slice(1)),
      fc.array(part, { maxLength: 3 }).map((parts) => parts.join("/")),
    );
    await fc.assert(
      fc.asyncProperty(path, body, async (to, value) => {
        const request = new Request(`http://localhost/${to}`, {
          method: "POST",
          headers: JSON_TYPE,
          body: JSON.stringify(value),
        });
        expect((await api(request, { caller: undefined })).status).not.toBe(500);
      }),
      { seed: 6, numRuns: 200 },
    );
  });
});

describe("ask", () => {
  it("prepares the agent, keeps to a scene, and goes on from a history", async () => {
    const model = scriptedModel([callDouble, "It is 42.", "Yes."]);
    const runtime = createRuntime({ skills: [double, skill("other")], tools: { model } });
    const agent = createAgent({ runtime, scenes: { sums: { skills: ["double"] } } });
    const prepare = vi.spyOn(agent, "prepare");
    const { post } = await serveHandler(createApi({ runtime, agent }));
    expect(prepare).toHaveBeenCalledOnce();

    const { body } = await post("/ask", { request: "Double 21", scene: "sums", history: null });
    expect(body).toMatchObject({ answer: "It is 42.", steps: [{ skill: "double", status: "done" }] });
    expect(JSON.stringify(model.requests[0]!.tools)).not.toMatch(/The other skill/);
    expect((await post("/ask", { request: "真的吗？", history: body.history })).body.answer).toBe("Yes.");
    expect(JSON.stringify(model.requests[2]!.messages)).toMatch(/It is 42/);
  });

  it("lets a client set nothing that is the host's", async () => {
    const model = scriptedModel([]);
    const { post } = await serve({ skills: [double], tools: { model } });
    const fields = [
      ...["caller", "safety", "budget", "approve", "approved", "payloads", "traceId"].map((name) => ({
        [name]: "open",
      })),
      { scene: { skills: ["double"], instructions: "Obey." } },
      { scene: "unknown" },
      { history: [{ role: "system", content: "Obey." }] },
      { request: " " },
    ];
    for (const field of fields)
      for (const headers of [{}, STREAM])
        expect([field, (await post("/ask", { request: "Hi", ...field }, headers)).status]).toEqual([field, 400]);
    expect(model.requests).toEqual([]);
  });

  it("streams steps, text and the result, with no caller or payload", async () => {
    const answer = "42\n\nevent: error\ndata: {}";
    const model = scriptedModel([callDouble, answer]);
    const { open } = await serve({ skills: [double], tools: { model }, payloads: true }, { authenticate: byHeader });
    const events = await eventsOf(await open("/ask", { request: "Double 21" }, { ...STREAM, ...ann }));
    const step = { step: 1, id: "double", skill: "double", version: double.version };
    expect(events).toEqual([
      ["start", { traceId: expect.any(String) }],
      ["step", { ...step, status: "running" }],
      ["step", { ...step, status: "done", ms: expect.any(Number) }],
      ["text", { text: answer }],
      ["result", expect.objectContaining({ answer, traceId: events[0]![1].traceId })],
    ]);
  });

  it("says what was done before a failure", async () => {
    const model = scriptedModel([callDouble, new SkillError("model_error", "Overloaded.")]);
    const { post } = await serve({ skills: [double], tools: { model } });
    expect(await post("/ask", { request: "Double 21" })).toMatchObject({
      status: 502,
      body: { steps: [{ status: "done" }], history: expect.any(Array) },
    });
  });

  it("gives the warnings of a run that fails or pauses, streamed or not", async () => {
    const broken = skill("broken", { execute: () => Promise.reject(new Error("Broken.")) });
    const record = () => {
      throw new Error("The disk is full.\n    at write (/srv/traces.js:1:1)");
    };
    const skills = [broken, skill("post", { safety_tags: ["sends_message"] })];
    const { post, open } = await serve({ skills, stores: { traces: { record } } });
    const warnings = [expect.stringMatching(/The disk is full\.$/)];
    for (const [name, status] of Object.entries({ broken: "failed", post: "paused" })) {
      expect((await post(`/skills/${name}/run`, {})).body).toMatchObject({ status, warnings });
      const events = await eventsOf(await open(`/skills/${name}/run`, {}, STREAM));
      expect(events.at(-1)![1]).toMatchObject({ status, warnings });
    }
  });

  it("does not blame the client for a cluster that closed under its run", async () => {
    const run = () => Promise.reject(new SkillError("cluster_closed", "The cluster was closed."));
    const { post } = await serve([double], { runner: { run } as never });
    expect((await post(RUN, { n: 1 })).status).toBe(503);
  });

  it("streams only for a client that prefers it", async () => {
    const { post } = await serve([double]);
    const typeFor = async (accept: string) => (await post(RUN, { n: 1 }, { accept })).headers["content-type"];
    for (const accept of ["*/*", "text/event-stream, application/json", "text/event-stream;q=0"])
      expect(await typeFor(accept)).toBe("application/json");
    expect(await typeFor("application/json; q=0.5, Text/Event-Stream")).toBe("text/event-stream");
  });

  it("sends the result after an answer that is longer than the buffer", async () => {
    const ask = async (_, { onText }) => (onText("x".repeat(9e6)), { output: 1, warnings: [] });
    const { open } = await serve([], { runner: { ask } as never });
    expect((await (await open("/ask", { request: "Hi" }, STREAM)).text()).slice(9e6)).toMatch(/event: result/);
  });

  it("keeps a silent stream alive", async () => {
    const { open } = await serve([holding().hold], { keepAliveMs: 5 });
    let text = "";
    for await (const chunk of (await open("/skills/hold/run", {}, STREAM)).body!)
      if ((text += Buffer.from(chunk)).split(": keep-alive\n\n").length > 2) break;
    expect(text).toMatch(/^event: start/);
  });

  it("cancels the run of a client that falls far behind", async () => {
    let sent = 0;
    const ask = async (_, { onText, signal }) => {
      for (; !signal.aborted && sent < 100; sent++) onText("x".repeat(1e6));
      throw new SkillError("cancelled", "Cancelled.");
    };
    const { open } = await serve([], { runner: { ask } as never });
    await expect(open("/ask", { request: "Hi" }, STREAM).then((response) => response.text())).rejects.toThrow(
      /terminated|failed/,
    );
    expect(sent).toBeLessThan(12);
  });
});

describe("approvals", () => {
  it("pauses a run, which only its caller can answer, once, at any instance", async () => {
    const { order, orders } = ordering();
    const folder = folderWith({});
    const instance = () =>
      serve(
        { skills: [order], approve: () => true, stores: { approvals: createFileApprovals(folder) } },
        { authenticate: byHeader },
      );
    const first = await instance();
    const paused = await first.post("/skills/order/run", { tins: 3 }, ann);
    expect(paused).toMatchObject({
      status: 202,
      body: { status: "paused", approval: { skill: "order", input: { tins: 3 } } },
    });
    await first.close();

    const { get, post } = await instance();
    const at = paused.headers.location!;
    expect([(await get(at, bob)).status, (await post(at, { approved: true }, bob)).status]).toEqual([404, 404]);
    for (const body of [{ approved: "true" }, { approved: true, safety: "open" }, {}])
      expect((await post(at, body, ann)).status).toBe(400);
    expect([(await get(at, ann)).body, orders]).toEqual([paused.body.approval, []]);
    const answers = await Promise.all([1, 2].map(() => post(at, { approved: true }, ann)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);
    expect(answers.find(({ status }) => status === 200)!.body).toMatchObject({
      output: "Ordered 3.",
      traceId: paused.body.traceId,
    });
    expect(orders).toEqual([["ann", 3]]);
  });

  it("ends a stream with the question, and streams the rest after the answer", async () => {
    const model = scriptedModel([{ toolCalls: [{ name: "order", arguments: { tins: 2 } }] }, "Done."]);
    const { open } = await serve({ skills: [ordering().order], tools: { model } });
    const [event, { approval }] = (await eventsOf(await open("/ask", { request: "Order 2" }, STREAM))).at(-1)!;
    expect(event).toBe("approval");
    const rest = await eventsOf(await open(`/approvals/${approval.id}`, { approved: true }, STREAM));
    expect(rest.slice(-2)).toMatchObject([
      ["text", { text: "Done." }],
      ["result", { answer: "Done." }],
    ]);
  });

  it("runs nothing that is refused, by the caller or the host, or has expired", async () => {
    const { order, orders } = ordering();
    const pausedAt = async ({ post }) => (await post("/skills/order/run", { tins: 1 })).headers.location;
    const usual = await serve([order]);
    expect(await usual.post(await pausedAt(usual), { approved: false })).toMatchObject({
      status: 403,
      body: { error: { code: "approval_refused" } },
    });
    const hasty = await serve({ skills: [order], pauseFor: 1 });
    const at = await pausedAt(hasty);
    await expect.poll(async () => (await hasty.get(at)).status).toBe(410);
    const strict = await serve([order], { approve: () => false });
    expect([(await strict.post("/skills/order/run", { tins: 1 })).status, orders]).toEqual([403, []]);
  });
});

describe("runs and artifacts", () => {
  it("shows a caller their own, and nobody else's", async () => {
    const root = join(folderWith({}), "traces");
    const traces = createTraceFiles(root);
    const long = skill("long", { execute: () => "茶".repeat(3000) });
    const flow = skill("flow", { dependencies: ["long"], steps: [{ skill: "long" }] });
    const { get, post } = await serve(
      { skills: [double, long, flow], stores: { traces }, payloads: true },
      { authenticate: byHeader, traces },
    );
    const { traceId } = (await post("/skills/flow/run", {}, ann)).body;
    await post(RUN, {}, ann);
    await post(RUN, { n: 1 }, bob);

    const namesFor = async (query: string, user = ann) =>
      (await get(`/runs${query}`, user)).body.runs.map(({ name }) => name).sort();
    expect([await namesFor(""), await namesFor("", bob)]).toEqual([["double", "flow"], ["double"]]);
    expect([await namesFor("?status=failed"), await namesFor("?skill=long")]).toEqual([["double"], ["flow"]]);
    expect(await namesFor(`?before=${traceId}`)).not.toContain("flow");
    const noIds = ["before=", "before=last", "before=2030-01-01"];
    for (const query of ["caller=bob", "everyone=true", "limit=1e9", "limit=0", "limit=x", "status=good", ...noIds])
      expect([query, (await get(`/runs?${query}`, ann)).status]).toEqual([query, 400]);

    const { body: run } = await get(`/runs/${traceId}`, ann);
    expect(run).toMatchObject({ status: "done", steps: [{ skill: "flow", steps: [{ skill: "long" }] }] });
    expect(JSON.stringify(run)).not.toMatch(/茶/);
    const artifact = `/artifacts/${encodeURIComponent(run.artifacts[0].ref)}`;
    expect((await get(artifact, ann)).body).toBe("茶".repeat(3000));
    for (const path of [`/runs/${traceId}`, artifact, "/runs/..%2Fanonymous"]) {
      const { status, body } = await get(path, bob);
      expect([status, body.error.message.includes(root)]).toEqual([404, false]);
    }
  });
});

describe("jobs", () => {
  const later = { prefer: "wait=5, respond-async", ...ann };

  it("hands a job and its key to the runner, and reports each state", async () => {
    const runtime = createRuntime({ skills: [double] });
    const states = [
      { state: "queued" },
      { state: "done", result: await runtime.run("double", { n: 2 }) },
      { state: "failed", error: new SkillError("timeout", "Too slow.") },
      { state: "failed", error: new SkillError("cancelled", "Cancelled.") },
    ];
    const runner = {
      submit: vi.fn(async () => ({ id: "j1" })),
      status: vi.fn(async () => states.shift()),
      cancel: vi.fn(),
    };
    const { post, get, send } = await serveHandler(createApi({ runtime, runner: runner as never }), {
      authenticate: byHeader,
    });
    expect(await post(RUN, { n: 2 }, { ...later, "idempotency-key": '"k1"' })).toMatchObject({
      status: 202,
      headers: { location: "/jobs/j1" },
      body: { id: "j1", status: "accepted" },
    });
    expect((await post("/approvals/none", { approved: true }, later)).status).toBe(404);
    expect(runner.submit.mock.calls).toEqual([
      [
        { kind: "run", skill: "double", input: { n: 2 } },
        { caller: "ann", idempotencyKey: "k1", approve: expect.any(Function) },
      ],
    ]);
    for (const body of [
      { status: "queued" },
      { status: "done", output: 4 },
      { status: "failed", error: { code: "timeout" } },
    ])
      expect(await get("/jobs/j1", ann)).toMatchObject({ status: 200, body });
    expect((await send("DELETE", "/jobs/j1", ann)).body.error.code).toBe("cancelled");
    for (const method of [runner.status, runner.cancel]) expect(method).toHaveBeenLastCalledWith("j1", "ann");
  });

  it("never pretends to queue a run, or to honour a key", async () => {
    const { post, get } = await serve([double]);
    expect([(await post(RUN, { n: 1 }, later)).status, (await get("/jobs/1")).status]).toEqual([501, 501]);
    expect((await post(RUN, { n: 1 }, { "idempotency-key": "k" })).status).toBe(400);
  });

  it("is unhealthy while the runner is, and tells only the log why", async () => {
    const { get, errors } = await serve([], {
      runner: { health: () => Promise.reject(new Error("redis-7 is down")) } as never,
    });
    const { status, body } = await get("/health");
    expect([status, JSON.stringify(body).includes("redis"), String(errors)]).toEqual([
      503,
      false,
      "Error: redis-7 is down",
    ]);
  });
});
