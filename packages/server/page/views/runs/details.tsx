import type { TraceNote } from "@skills/core";
import type { VNode } from "preact";
import { duration, whole } from "../../lib/format.js";
import { href } from "../../lib/route.js";
import { Facts, Notice, Panel } from "../../parts/blocks.js";
import { Payload } from "../../parts/value.js";
import type { Row } from "./rows.js";

const WITHHELD = {
  size: "A payload was too large to keep.",
  hook: "The host's redaction hook withheld a payload.",
  unreadable: "A payload could not be recorded.",
};

const KINDS = { run: "The whole run", step: "Skill", model: "Model call", tool: "Tool call" };

/** All that the trace holds of one bar. */
export function Details({ row }: { row: Row }): VNode {
  const { node } = row;
  const notes = "notes" in node ? node.notes : [];
  const payloads = Object.entries(payloadsOf(row)).filter(([, value]) => value !== undefined);
  const events = notes.flatMap((note) => sentenceOf(note) ?? []);
  const about =
    row.kind === "step" ? <a href={href("skills", row.node.skill)}>Version {row.node.version}</a> : KINDS[row.kind];
  return (
    <Panel title={<span class="name">{row.label}</span>} about={about}>
      {node.error && (
        <Notice tone={node.error.code === "paused" ? "warn" : "bad"}>
          <strong>{node.error.code}</strong> <span class="text">{node.error.summary}</span>
        </Notice>
      )}
      <Facts
        facts={{
          Time: `${duration(node.ms)}, from ${duration(row.start)}`,
          Tokens: tokensOf(row),
          Events: events.length > 0 && events.slice(0, 50).map((text, at) => <div key={at}>{text}</div>),
        }}
      />
      {payloads.map(([title, value]) => (
        <Payload key={`${row.order} ${title}`} title={title} value={value} />
      ))}
      {"withheld" in node && node.withheld ? (
        <p class="about">{WITHHELD[node.withheld]}</p>
      ) : (
        payloads.length === 0 &&
        row.kind !== "run" && (
          <p class="about">
            Its payloads were not recorded. <code>serve --payloads</code> and the runtime's <code>payloads</code> option
            keep them.
          </p>
        )
      )}
    </Panel>
  );
}

function payloadsOf(row: Row): Record<string, unknown> {
  if (row.kind === "step") return { Input: row.node.input, Output: row.node.output };
  if (row.kind !== "run") {
    return Object.fromEntries(
      Object.entries(row.node.payload ?? {}).map(([name, value]) => [name[0]!.toUpperCase() + name.slice(1), value]),
    );
  }
  const { notes, request, steps } = row.node;
  const asked = notes.find((note) => note.type === "ask")?.payload?.request ?? request;
  if (asked === undefined) return { Input: steps[0]?.input, Output: steps[0]?.output };
  return {
    Request: asked,
    "Last plan": notes.findLast((note) => note.type === "plan")?.payload?.plan,
    Answer: notes.findLast((note) => note.type === "answer")?.payload?.output,
  };
}

function tokensOf(row: Row): string {
  const { node } = row;
  if ("inputTokens" in node) return `${whole(node.inputTokens)} in, ${whole(node.outputTokens)} out`;
  const tokens = row.kind === "run" ? row.node.usage?.tokens : row.kind === "step" && row.node.tokens;
  return tokens ? whole(tokens) : "";
}

function sentenceOf(note: TraceNote): string | undefined {
  switch (note.type) {
    case "skills.shown":
      return `Shown: ${note.skills.join(", ")}`;
    case "skills.chosen":
      return `Chosen by the ${note.by}: ${note.skills.join(", ")}`;
    case "approval":
      return note.approved ? "Approved" : "Refused";
    case "fallback":
      return `Fell back to ${note.fallback}: ${note.reason}`;
    case "repair":
      return `Asked the model again: ${note.reason}`;
    case "mend":
      return `Mended: ${note.slip}`;
    case "artifact":
      return `Stored ${whole(note.bytes)} bytes as ${note.ref}`;
    case "warning":
      return note.message;
    default:
      return undefined;
  }
}
