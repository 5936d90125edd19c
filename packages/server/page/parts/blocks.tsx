import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Report } from "../lib/report.js";
import type { Tone } from "./badges.js";

interface Titled {
  title: ComponentChildren;
  about?: ComponentChildren;
  children?: ComponentChildren;
}

/** The top of a view. Its children are its actions. */
export function Heading({ title, about, children }: Titled): VNode {
  return (
    <div class="heading">
      <div>
        <h1>{title}</h1>
        {about && <div class="about">{about}</div>}
      </div>
      <div class="row">{children}</div>
    </div>
  );
}

export function Panel({ title, about, flush, children }: Titled & { flush?: boolean }): VNode {
  return (
    <section class="panel">
      <div class="panel-head">
        <h2>{title}</h2>
        <div class="about">{about}</div>
      </div>
      <div class={flush ? undefined : "panel-body stack"}>{children}</div>
    </section>
  );
}

export function Notice({ tone, children }: { tone: Tone; children: ComponentChildren }): VNode {
  return (
    <div class={`notice stack ${tone}`} role={tone === "bad" ? "alert" : undefined}>
      <div>{children}</div>
    </div>
  );
}

/** Says why there is nothing here, and what to do about it. */
export function Empty({ title, command, children }: Titled & { command?: string }): VNode {
  return (
    <div class="empty">
      <h2>{title}</h2>
      <p>{children}</p>
      {command && <Command text={command} />}
    </div>
  );
}

export function Loaded<Data>({
  report,
  children,
}: {
  report: Report<Data>;
  children(data: Data): ComponentChildren;
}): VNode {
  if (report.error) return <Notice tone="bad">{report.error}</Notice>;
  return report.data === undefined ? <p class="loading">Loading…</p> : <>{children(report.data)}</>;
}

export function CopyButton({ text }: { text(): string }): VNode {
  const [label, setLabel] = useState("Copy");
  async function copy(): Promise<void> {
    setLabel(
      await navigator.clipboard.writeText(text()).then(
        () => "Copied",
        () => "Not copied",
      ),
    );
    setTimeout(() => setLabel("Copy"), 1500);
  }
  return (
    <button type="button" class="quiet" aria-live="polite" onClick={copy}>
      {label}
    </button>
  );
}

export function Command({ text }: { text: string }): VNode {
  return (
    <div class="command">
      <code>{text}</code>
      <CopyButton text={() => text} />
    </div>
  );
}

/** Labelled values. One that is empty is left out. */
export function Facts({
  facts,
  look = "facts",
}: {
  facts: Record<string, ComponentChildren>;
  look?: "facts" | "figures";
}): VNode {
  return (
    <dl class={look}>
      {Object.entries(facts).map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** A column whose name begins with `#` holds numbers. */
export function Table({
  label,
  columns,
  children,
}: {
  label: string;
  columns: string[];
  children: ComponentChildren;
}): VNode {
  return (
    <div class="scrolls" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((name) => (
              <th key={name} scope="col" class={name[0] === "#" ? "number" : undefined}>
                {name.replace(/^#/, "")}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
