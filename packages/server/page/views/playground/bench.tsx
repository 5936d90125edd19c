import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SkillView } from "../../../src/studio/views.js";
import { href } from "../../lib/route.js";
import { Store, useStore } from "../../lib/store.js";
import { Panel } from "../../parts/blocks.js";
import { Segments } from "../../parts/controls.js";
import { Payload } from "../../parts/value.js";
import { Progress } from "../../work/progress.js";
import { Work, type WorkState } from "../../work/work.js";
import { startingValue } from "./controls-for.js";
import { Field } from "./field.js";

/** Kept while the page is open, so that a look at the trace loses neither the input nor the result. */
const benches = new Map<string, Store<{ input: unknown; work?: Work }>>();
const IDLE = new Store<WorkState | undefined>(undefined);

export function Bench({ skill, from, input: given }: { skill: SkillView; from?: string; input?: unknown }): VNode {
  const {
    name,
    inputs: { schema },
    exampleInput,
  } = skill;
  const id = `${name} ${from}`;
  const blank = (): unknown => startingValue(schema, schema, true);
  const bench = benches.get(id) ?? benches.set(id, new Store({ input: given ?? blank() })).get(id)!;
  const { input, work } = useStore(bench);
  const state = useStore((work as typeof IDLE | undefined) ?? IDLE);
  const [look, setLook] = useState("Form");
  const [fills, setFills] = useState(0);
  const form = useRef<HTMLFormElement>(null);
  const issues = state?.error?.skill === name ? state.error.issues : undefined;
  const isBusy = state?.status === "running" || state?.status === "paused";

  useLayoutEffect(
    () => void (issues && form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus()),
    [issues],
  );
  const change = (changed: unknown): void => bench.set({ ...bench.value, input: changed });
  const fill = (value: unknown): void => (change(value), setFills(fills + 1));
  function run(event: Event): void {
    event.preventDefault();
    if (!isBusy)
      bench.set({ ...bench.value, work: new Work(`/skills/${encodeURIComponent(name)}/run`, bench.value.input) });
  }

  return (
    <div class="split even">
      <Panel
        title={
          <a class="name" href={href("skills", name)}>
            {name}
          </a>
        }
        about={
          <Segments
            label="How to give the input"
            options={["Form", "JSON"]}
            value={look}
            onChange={(chosen) => form.current?.reportValidity() && setLook(chosen)}
          />
        }
      >
        <form
          class="stack wide"
          ref={form}
          onSubmit={run}
          onKeyDown={({ key, ctrlKey, metaKey }) =>
            key === "Enter" && (ctrlKey || metaKey) && form.current?.requestSubmit()
          }
        >
          <Field
            key={`${look} ${fills} ${JSON.stringify(schema)}`}
            label="input"
            root={schema}
            schema={schema}
            required
            depth={0}
            asJson={look === "JSON"}
            value={input}
            issues={issues ?? []}
            onChange={change}
          />
          <div class="row">
            <button class="primary" aria-disabled={isBusy}>
              Run
            </button>
            <button type="button" onClick={() => fill({ ...Object(blank()), ...Object(exampleInput) })}>
              Use the example
            </button>
            <button type="button" class="quiet" onClick={() => fill(blank())}>
              Reset
            </button>
            <span class="about">
              <kbd>Ctrl</kbd> <kbd>Enter</kbd> runs
            </span>
          </div>
        </form>
      </Panel>
      <Panel title="Result">
        {work ? (
          <Progress work={work}>{state?.status === "done" && <Payload title="Output" value={state.output} />}</Progress>
        ) : (
          <p class="about">The steps and the output will appear here.</p>
        )}
      </Panel>
    </div>
  );
}
