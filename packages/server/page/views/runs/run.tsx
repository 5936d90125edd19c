import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { RunView } from "../../../src/studio/views.js";
import { duration, moment, plural } from "../../lib/format.js";
import { useReport } from "../../lib/report.js";
import { href } from "../../lib/route.js";
import { Status } from "../../parts/badges.js";
import { Command, Heading, Loaded, Panel } from "../../parts/blocks.js";
import type { ViewProps } from "../../view.js";
import { Details } from "./details.js";
import { rowsOf } from "./rows.js";
import { Triage } from "./triage.js";
import { Waterfall } from "./waterfall.js";

export function Run(props: ViewProps): VNode {
  const {
    subject: id,
    params: { caller, expect },
  } = props;
  const [mayGoOn, setMayGoOn] = useState(false);
  const report = useReport<RunView>("run", { id, caller, expect }, mayGoOn ? 1500 : undefined);
  const status = report.data?.trace.status;
  useLayoutEffect(() => setMayGoOn(status === "unfinished" || status === "paused"), [status]);
  return (
    <>
      <a class="back" href={href("runs")}>
        All runs
      </a>
      {report.error && <h1>This run cannot be shown</h1>}
      <Loaded report={report}>{(run) => <Shown {...props} run={run} />}</Loaded>
    </>
  );
}

function Shown({ run, params, project }: ViewProps & { run: RunView }): VNode {
  const { trace, triage } = run;
  const { traceId, name, request, caller, status, degraded, at, ms, usage, legs, steps } = trace;
  const rows = useMemo(() => rowsOf(trace), [trace]);
  const wanted = Number(params.step ?? triage.answers.find(({ id }) => id === triage.firstFailure)?.step);
  const chosen = rows.find(({ order }) => order === wanted) ?? rows[0]!;
  const facts = [moment(at), duration(ms), usage?.tokens && plural(usage.tokens, "token"), caller && `for ${caller}`];
  const about = (
    <div class="row">
      <Status state={status === "done" && degraded?.length ? "degraded" : status} worded />
      {facts.filter(Boolean).join(" · ")}
    </div>
  );
  return (
    <>
      <Heading
        title={request ? <span class="clamped">{request}</span> : <span class="name">{name}</span>}
        about={about}
      >
        {!caller && <Command text={`agent-skills trace ${traceId}`} />}
        {steps[0]?.skill === name && steps[0].input !== undefined && (
          <a class="button" href={href("playground", name, { from: traceId, caller })}>
            Edit and run again
          </a>
        )}
        {request && (
          <a class="button" href={href("chat", "", { say: request })}>
            Ask again
          </a>
        )}
      </Heading>
      <Triage run={run} skills={project.skills} />
      <div class="split">
        <Panel
          title="Waterfall"
          about={legs.length > 1 ? `In ${legs.length} legs, without the waits` : <Legend />}
          flush
        >
          <Waterfall rows={rows} chosen={chosen} />
        </Panel>
        <Details row={chosen} />
      </div>
    </>
  );
}

function Legend(): VNode {
  return (
    <div class="legend">
      {["skill", "model", "tool"].map((kind) => (
        <span key={kind}>
          <i class={`dot ${kind}`} />
          {kind}
        </span>
      ))}
    </div>
  );
}
