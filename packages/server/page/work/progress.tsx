import type { PendingApproval } from "@skills/core";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { duration, moment } from "../lib/format.js";
import { href } from "../lib/route.js";
import { SafetyBadges, Status } from "../parts/badges.js";
import { Notice } from "../parts/blocks.js";
import { useFirst } from "../parts/controls.js";
import { Payload } from "../parts/value.js";
import type { LiveStep, Work } from "./work.js";

/** A run's steps, its question or its failure, around the result that the view gives as children. */
export function Progress({ work, children }: { work: Work; children: ComponentChildren }): VNode {
  const { status, live, approval, error, degraded = [], warnings = [], traceId = error?.traceId } = work.value;
  return (
    <div class="stack">
      {live.length > 0 && <Steps live={live} />}
      {children}
      {approval && <Approval key={approval.id} approval={approval} onAnswer={(approved) => work.answer(approved)} />}
      {error && (
        <Notice tone="bad">
          <strong>{error.code}</strong> <span class="text">{error.message}</span>
        </Notice>
      )}
      {degraded.map(({ skill, fallback, reason }, at) => (
        <Notice key={at} tone="warn">
          {skill} fell back to {fallback}. {reason}
        </Notice>
      ))}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      <div class="row">
        <span role="status">
          <Status state={status === "done" && degraded.length > 0 ? "degraded" : status} worded />
        </span>
        {traceId && <a href={href("runs", traceId)}>Open the trace</a>}
        {status === "running" && (
          <button type="button" class="quiet" onClick={() => work.stop()}>
            Stop
          </button>
        )}
      </div>
    </div>
  );
}

function Steps({ live }: { live: LiveStep[] }): VNode {
  const inside = new Map<number | undefined, LiveStep[]>();
  for (const step of live) if (!inside.get(step.parent)?.push(step)) inside.set(step.parent, [step]);
  const under = (parent: number | undefined, depth: number): [LiveStep, number][] =>
    (inside.get(parent) ?? []).flatMap((step) => [[step, depth], ...under(step.step, depth + 1)]);
  const [rows, more] = useFirst(under(undefined, 0), 30);
  return (
    <div>
      <ol class="steps" aria-label="Steps">
        {rows.map(([{ step, skill, status, ms }, depth]) => (
          <li key={step} style={{ paddingLeft: `${depth * 1.25}rem` }}>
            <Status state={status} />
            <span class="name cut">{skill}</span>
            {ms !== undefined && <span class="about">{duration(ms)}</span>}
          </li>
        ))}
      </ol>
      {more}
    </div>
  );
}

function Approval({ approval, onAnswer }: { approval: PendingApproval; onAnswer(approved: boolean): void }): VNode {
  const { skill, version, safety_tags: tags, reason, input, expiresAt } = approval;
  const card = useRef<HTMLDivElement>(null);
  // The card takes the focus, not a button, so that a key that was meant for something else approves nothing.
  useLayoutEffect(() => card.current?.focus(), []);
  return (
    <div class="approval stack" role="group" aria-label={`Approve ${skill}?`} tabIndex={-1} ref={card}>
      <div class="row tight">
        <strong>
          <span class="name">{skill}</span> {version} needs your approval
        </strong>
        <SafetyBadges tags={tags} />
      </div>
      {reason && <p>{reason}</p>}
      <Payload title="Exactly what it will get" value={input} exact />
      <div class="row">
        <button type="button" onClick={() => onAnswer(false)}>
          Refuse
        </button>
        {/* The second click of a double click could land on the next question. */}
        <button type="button" class="primary" onClick={({ detail }) => detail < 2 && onAnswer(true)}>
          Approve
        </button>
        <span class="about">It waits until {moment(Date.parse(expiresAt))}.</span>
      </div>
    </div>
  );
}
