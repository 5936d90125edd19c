import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { RunRow, RunsView } from "../../../src/studio/views.js";
import { ago, duration, length, moment, whole } from "../../lib/format.js";
import { useNow, useReport } from "../../lib/report.js";
import { go, href, hrefWith } from "../../lib/route.js";
import { Status } from "../../parts/badges.js";
import { Empty, Heading, Loaded, Table } from "../../parts/blocks.js";
import { Select, TextFilter } from "../../parts/controls.js";
import type { ViewProps } from "../../view.js";
import { Activity, PERIODS } from "./activity.js";
import { Run } from "./run.js";

const STATUSES = ["done", "degraded", "failed", "paused", "unfinished"];

export function Runs(props: ViewProps): VNode {
  return props.subject ? <Run key={props.subject} {...props} /> : <RunList {...props} />;
}

function RunList({ project, params: { skill, version, status, minutes, caller, before } }: ViewProps): VNode {
  const filter = { skill, version, status, minutes, caller };
  const isFiltered = Object.values(filter).some(Boolean) || Boolean(before);
  const report = useReport<RunsView>("runs", { ...filter, before }, 2000);
  const setter = (name: string) => (value: string) => go(hrefWith({ [name]: value, before: undefined }));
  return (
    <>
      <Heading title="Runs" about="From this page, the command line and your servers. New ones appear by themselves." />
      <div class="row" role="search" aria-label="Filters">
        <TextFilter label="Skill" value={skill} names={project.skills} onChange={setter("skill")} />
        <TextFilter label="Version" value={version} onChange={setter("version")} />
        <TextFilter label="Caller" value={caller} onChange={setter("caller")} />
        <Select
          label="Status"
          value={status}
          onChange={setter("status")}
          options={[["", "Any status"], ...STATUSES.map((each): [string, string] => [each, each])]}
        />
        <Select label="Period" value={minutes} onChange={setter("minutes")} options={[["", "Any time"], ...PERIODS]} />
        {isFiltered && <a href={href("runs")}>Clear</a>}
      </div>
      <Loaded report={report}>
        {({ runs, hasOlder }) => {
          if (runs.length === 0 && isFiltered)
            return <Empty title="No run matches">Clear a filter, or wait for one.</Empty>;
          if (runs.length === 0) {
            return (
              <Empty title="No runs yet" command={`agent-skills run ${project.skills[0] ?? "SKILL"}`}>
                Try a skill in the <a href={href("playground")}>playground</a>, or run one in this folder.
              </Empty>
            );
          }
          return (
            <>
              <Activity filter={filter} newest={runs[0]!.traceId} />
              <RunTable runs={runs} />
              <div class="row centred">
                {before && (
                  <a class="button" href={hrefWith({ before: undefined })}>
                    Newest
                  </a>
                )}
                {hasOlder && (
                  <a class="button" href={hrefWith({ before: runs.at(-1)!.traceId })} onClick={() => scrollTo(0, 0)}>
                    Older
                  </a>
                )}
              </div>
            </>
          );
        }}
      </Loaded>
    </>
  );
}

function RunTable({ runs }: { runs: RunRow[] }): VNode {
  const now = useNow();
  const openedAt = useRef(now).current;
  const longest = Math.max(1, ...runs.map(({ ms = 0 }) => ms));
  return (
    <div class="panel">
      <Table label="Runs" columns={["Status", "Run", "#Steps", "#Tokens", "#Time", "#Began"]}>
        {runs.map(({ traceId, caller, name, request, status, degraded, code, steps, tokens, ms, at }) => (
          <tr key={traceId} class={at > openedAt ? "linked fresh" : "linked"}>
            <td>
              <Status state={status === "done" && degraded ? "degraded" : status} worded />
            </td>
            <td class="fills">
              <div class="line">
                <a class="name covers" href={href("runs", traceId, { caller })}>
                  {name}
                </a>
                {status === "failed" && <span class="fault">{code}</span>}
                <span class="about cut">{[caller && `for ${caller}`, request].filter(Boolean).join(": ")}</span>
              </div>
            </td>
            <td class="number">{whole(steps)}</td>
            <td class="number">{whole(tokens || undefined)}</td>
            <td class="number">
              {duration(ms)}
              <span class="meter">
                <i style={{ width: length((ms ?? 0) / longest) }} />
              </span>
            </td>
            <td class="number about" title={moment(at)}>
              {ago(at, now)}
            </td>
          </tr>
        ))}
      </Table>
    </div>
  );
}
