// On the built package, as a skill's process loads its files by name.
import { getEventListeners } from "node:events";
import { expect, it, vi } from "vitest";
import { createRuntime, defineSkill, loadSkills } from "../../dist/index.js";
import { fakeClock, scriptedModel } from "../../dist/testing/index.js";
import { failure, folderWith } from "../../test-support/index.js";

const helper = defineSkill({ name: "helper", description: "Helps.", execute: () => "helped" });

async function isolated(code, { yaml = "", files, mode = "isolation: worker", ...options } = {}) {
  const folder = folderWith({
    "wild/SKILL.yaml": `name: wild\ndescription: Misbehaves.\n${mode}\n${yaml}`,
    "wild/execute.js": code,
    ...files,
  });
  const { skills, problems } = await loadSkills(folder);
  expect(problems).toEqual([]);
  const runtime = createRuntime({ skills: [...skills, helper], ...options });
  return (input, runOptions) => runtime.run("wild", input, runOptions);
}

const SPIN = 'console.log("spinning"); for (;;);';

it.each([
  ["in its executor", `export default (context) => { context.defer(() => {}); ${SPIN} };`],
  ["at its top level", `${SPIN} export default () => 1;`],
])("stops a skill that spins %s at its timeout", async (_, code) => {
  const clock = fakeClock();
  const run = await isolated(code, { yaml: "timeout: 1500ms", clock });
  const log = vi.spyOn(console, "log").mockReturnValue();
  const failed = failure(run());
  await expect.poll(() => log).toHaveBeenCalledWith("spinning");
  log.mockRestore();
  await clock.advance(1500);
  expect(await failed).toMatchObject({ code: "timeout", skill: "wild" });
});

it.each([
  ["process.exit(3)", /ended its process, with exit code 3/],
  ["await new Promise(() => setTimeout(() => { throw new Error('Stray.'); }))", /crashed its process. Stray\./],
  ["process.kill(process.pid, 'SIGKILL')", /crashed its process \(SIGKILL\)/],
  ["return new Blob(['tea'])", /a Blob cannot be/],
  [
    "(await import('node:worker_threads')).parentPort.postMessage(null); await new Promise(() => {})",
    /not the runtime's/,
  ],
  ["return { onDone() {} }", /a function cannot be/],
  ["const self = {}; self.self = self; return self", /holds itself/],
])("fails the call, not the host, on: %s", async (body, message) => {
  const run = await isolated(`export default async () => { ${body}; };`);
  expect(await failure(run())).toMatchObject({ code: "execution_failed", message: expect.stringMatching(message) });
});

it("lets no global reach the host or the next call", async () => {
  const run = await isolated(`export default () => {
    const before = [globalThis.leak ?? null, process.env.LEAK ?? null, ({}).leak ?? null];
    globalThis.leak = process.env.LEAK = Object.prototype.leak = "ann";
    setInterval(() => {}, 10);
    return before;
  };`);
  for (const caller of ["ann", "bob"]) expect((await run({}, { caller })).output).toEqual([null, null, null]);
  expect([globalThis.leak, process.env.LEAK, {}.leak]).toEqual([undefined, undefined, undefined]);
});

it("gives the whole context, and tools whose methods answer as they do in the host", async () => {
  class Database {
    #rows = new Map([["a", new Date(0)]]);
    rows() {
      return this.#rows;
    }
    async fetch(url, { signal }) {
      return { body: Buffer.from(url.pathname), text: () => "text", aborted: signal.aborted };
    }
    fail() {
      throw Object.assign(new Error("Locked."), { code: "LOCKED" });
    }
    closed = [];
    close(name) {
      this.closed.push(name);
    }
  }
  const db = new Database();
  const run = await isolated(
    `export default async (context) => {
      const { db } = context.tools;
      context.defer(() => db.close("first"));
      context.defer(async () => db.close("second"));
      context.degrade("partial", "Some were left out.");
      const reply = await db.fetch(new URL("http://example.org/page"), { signal: context.signal });
      let code;
      try { db.fail(); } catch (error) { code = error.code; }
      return [db.rows().get("a").getTime(), reply.body.toString(), reply.text(), reply.aborted, code,
        (await context.run("helper", {})).output, Object.keys(context.memo), await context.generate({}),
        context.caller, context.config.tea];
    };`,
    {
      yaml: "dependencies: [db, helper, model]",
      files: { "wild/prompt.md": "Say hello." },
      tools: { db, model: scriptedModel(["Hello."]) },
      config: { wild: { tea: "green" } },
    },
  );
  expect(await run({}, { caller: "ann" })).toMatchObject({
    output: [0, "/page", "text", false, "LOCKED", "helped", ["helper"], "Hello.", "ann", "green"],
    degraded: [{ fallback: "partial" }],
    warnings: [],
  });
  expect(db.closed).toEqual(["second", "first"]);
});

it("carries iterators, bytes, queries, headers and cycles, and refuses a symbol", async () => {
  const shutdown = new AbortController().signal;
  const host = {
    shutdown,
    async *rows() {
      yield* ["a", "b"];
    },
    bytes: async () => new Uint8Array([1, 2]).buffer,
    echo: (query, headers) => `${query} ${headers.get("tea")}`,
    symbol: async () => ({ kind: Symbol("kind") }),
  };
  host.self = host;
  const run = await isolated(
    `export default async ({ tools: { host } }) => {
      const rows = [];
      for await (const row of host.rows()) rows.push(row);
      return [rows, [...new Uint8Array(await host.self.bytes())],
        host.echo(new URLSearchParams({ a: "1" }), new Headers({ tea: "green" })),
        await host.symbol().catch(({ message }) => message)];
    };`,
    { yaml: "dependencies: [host]", tools: { host } },
  );
  expect((await run()).output).toEqual([["a", "b"], [1, 2], "a=1 green", expect.stringMatching(/symbol cannot/)]);
  expect(getEventListeners(shutdown, "abort")).toEqual([]);
});

it("gives the host's console all that the skill logs, up to its last line", async () => {
  const run = await isolated(`export default () => { for (const line of "abc") console.log(line); return 1; };`);
  const log = vi.spyOn(console, "log").mockReturnValue();
  await run();
  expect(log.mock.calls).toEqual([["a"], ["b"], ["c"]]);
  log.mockRestore();
});

it("climbs its ladder when isolated too, and keeps an error's word that nothing happened", async () => {
  const run = await isolated(
    `globalThis.loadedWild = true;
    export default (context, { city }) => { throw context.beforeEffect(new Error(city + " is down.")); };
    export const narrow = () => ({ city: "Bergen" });
    export const sources = { never: Object.assign(() => 0, { applies: () => false }), spare: (_, { city }) => city };`,
    {
      yaml: "safety_tags: [writes_data]\nparameters: {city: {type: string}}\nfallback: [{retry: 1}, {source: never}, {source: spare}]",
      safety: "open",
    },
  );
  expect(await run({ city: "Oslo" })).toMatchObject({ output: "Oslo", degraded: [{ fallback: "source:spare" }] });
  expect(globalThis.loadedWild).toBeUndefined();
});

it("aborts its signal, and runs its cleanups, when the run is cancelled", async () => {
  const stop = new AbortController();
  const seen = [];
  const run = await isolated(
    `export default ({ tools: { host }, signal, defer }) => {
      defer(() => host.see(signal.reason.code));
      host.stop();
      return new Promise(() => {});
    };`,
    { yaml: "dependencies: [host]", tools: { host: { stop: () => stop.abort(), see: (code) => seen.push(code) } } },
  );
  expect((await failure(run({}, { signal: stop.signal }))).code).toBe("cancelled");
  expect(seen).toEqual(["cancelled"]);
});

it("follows the host's setting, and refuses one that it cannot keep", async () => {
  const code = "export default () => process.exit(1);";
  for (const isolation of ["worker", { wild: "worker" }]) {
    expect((await failure((await isolated(code, { mode: "", isolation }))())).message).toMatch(/exit code 1/);
  }
  await expect(isolated(code, { isolation: { wlid: "worker" } })).rejects.toThrow(/wlid.*wild/);
  await expect(isolated(code, { isolation: "thread" })).rejects.toThrow("must be worker or none");
  expect((await helper.run({}, { isolation: "worker" })).output).toBe("helped");
  expect((await failure(helper.run({}, { isolation: { helper: "worker" } }))).message).toMatch(/file of its own/);
});
