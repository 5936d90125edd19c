import { once } from "node:events";
import { request as send } from "node:http";
import { json } from "node:stream/consumers";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { createAgent } from "@skills/agent";
import { createRuntime, type Runtime, type TraceStore } from "@skills/core";
import { createApi, listen } from "@skills/server";
import { modelCalling } from "./rig/fixtures.js";
import { outcome, type Row, seeded, type Setting, Tally, times } from "./rig/scenario.js";
import { outage, patientClock, shop, storesIn } from "./rig/shop.js";

/** The same for all, so that only the caller keeps their records apart. */
const INPUT = { text: "tea" };

// oxlint-disable-next-line typescript/no-explicit-any -- a result or a failure, as JSON
type Reply = Promise<any>;

/** One caller's way in. */
interface Door {
  run(skill: string): Reply;
  ask(): Reply;
  artifact(ref: string): Reply;
  trace(id: string): Reply;
  runs(): Reply;
  pending(id: string): Reply;
  approve(id: string): Reply;
}

export default async function* callers({ quick, seed, folder }: Setting): AsyncIterable<Row> {
  const count = quick ? 150 : 1000;
  for (const way of ["the library", "HTTP"]) {
    const random = seeded(seed);
    let down = false;
    // At first it fails for every third caller, who so has nothing cached. Then it fails for all.
    const skills = shop((caller) =>
      sleep(random(20)).then(() => (down || Number(String(caller).slice(1)) % 3 === 0) && outage()),
    );
    const stores = storesIn(`${folder}/${way}`);
    const runtime = createRuntime({
      skills,
      stores,
      tools: { model: modelCalling("look_up") },
      approve: () => "pause",
      clock: patientClock,
    });
    const server = await listen(createApi({ runtime, traces: stores.traces }), {
      port: 0,
      token: null,
      clientTimeoutMs: 600_000,
      maxConcurrent: count * 2,
      authenticate: (request) => request.headers.get("x-caller") ?? undefined,
    });
    const doorOf = way === "HTTP" ? overHttp(server.url) : inProcess(runtime, stores.traces);
    const doors = times(count, (at) => doorOf(`c${at}`));
    const tally = new Tally();

    /** Every record names its owner in angle brackets. */
    async function own(at: number, reply: Reply, wanted: boolean, what: string): Reply {
      const result = await reply;
      const owners = new Set(JSON.stringify(result).match(/<c\d+>/g));
      const right = owners.delete(`<c${at}>`) === wanted && owners.size === 0;
      tally.expect(right, `c${at}, ${what}: ${JSON.stringify(result).slice(0, 200)}`);
      return result;
    }
    const made = await Promise.all(
      doors.map(async (door, at) => {
        await own(at, door.run("look_up"), at % 3 !== 0, "result");
        const { output } = await door.run("dossier");
        const paused = await door.run("send");
        return { ref: output?.ref, approval: paused.approval.id, trace: paused.approval.traceId };
      }),
    );
    down = true;
    await Promise.all(
      doors.map(async (door, at) => {
        const [mine, other] = [made[at]!, made[(at + 1) % count]!];
        await own(at, door.run("look_up"), at % 3 !== 0, "cached result");
        await own(at, door.ask(), at % 3 !== 0, "answer");
        if (mine.ref) await own(at, door.artifact(mine.ref), true, "artifact");
        const tries = [
          ["artifact", other.ref],
          ["trace", other.trace],
          ["pending", other.approval],
          ["approve", other.approval],
        ] as const;
        for (const [kind, id] of tries) {
          const reply = id && (await door[kind](id));
          if (id) tally.expect((reply.error ?? reply).code === "not_found", `c${at} reached another's ${kind}.`);
        }
        const runs: { traceId: string }[] = await door.runs();
        tally.expect(
          runs.length === 5 && runs.some(({ traceId }) => traceId === mine.trace),
          `c${at} lists ${runs.length} runs.`,
        );
      }),
    );
    await Promise.all(doors.map((door, at) => own(at, door.approve(made[at]!.approval), true, "approval")));
    await server.close();
    yield tally.row(
      `${count.toLocaleString("en")} callers at once through ${way}, upstream failing`,
      "None got another's",
    );
  }
}

function inProcess(runtime: Runtime, traces: TraceStore): (caller: string) => Door {
  const agent = createAgent({ runtime, embedder: false });
  return (caller) => ({
    run: (skill) => outcome(runtime.run(skill, INPUT, { caller })),
    ask: () => outcome(agent.ask(INPUT.text, { caller })),
    artifact: (ref) => outcome(runtime.artifact(ref, caller)),
    trace: (id) => outcome(traces.read(id, caller)),
    runs: () => traces.list({ caller }),
    pending: (id) => outcome(runtime.pending(id, caller)),
    approve: (id) => outcome(runtime.resume(id, { caller, approved: true })),
  });
}

function overHttp(url: string): (caller: string) => Door {
  // Connections are opened one by one, since the system queues only a few hundred. Their requests overlap.
  let turn: Promise<unknown> = Promise.resolve();
  return (caller) => {
    async function request(path: string, body?: object): Reply {
      const headers = { "x-caller": caller, "content-type": "application/json" };
      await (turn = turn.then(() => setImmediate()));
      const sent = send(new URL(path, url), { method: body ? "POST" : "GET", headers, agent: false });
      return json((await once(sent.end(JSON.stringify(body)), "response"))[0]);
    }
    return {
      run: (skill) => request(`/skills/${skill}/run`, INPUT),
      ask: () => request("/ask", { request: INPUT.text }),
      artifact: (ref) => request(`/artifacts/${ref}`),
      trace: (id) => request(`/runs/${id}`),
      runs: async () => (await request("/runs")).runs,
      pending: (id) => request(`/approvals/${id}`),
      approve: (id) => request(`/approvals/${id}`, { approved: true }),
    };
  };
}
