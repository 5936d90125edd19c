import type { FunctionComponent, VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import type { ProjectView } from "../src/studio/views.js";
import { connection, useReport } from "./lib/report.js";
import { href, route, type Route } from "./lib/route.js";
import { useStore } from "./lib/store.js";
import { Loaded, Notice } from "./parts/blocks.js";
import { Icon, type IconName } from "./parts/icon.js";
import { ThemeSwitch } from "./parts/theme.js";
import type { ViewProps } from "./view.js";
import { Chat } from "./views/chat/chat.js";
import { Evals } from "./views/evals/evals.js";
import { Graph } from "./views/graph/graph.js";
import { Health } from "./views/health/health.js";
import { Locked } from "./views/locked.js";
import { Playground } from "./views/playground/playground.js";
import { Runs } from "./views/runs/runs.js";
import { Skills } from "./views/skills/skills.js";

const VIEWS: { name: IconName; label: string; View: FunctionComponent<ViewProps> }[] = [
  { name: "skills", label: "Skills", View: Skills },
  { name: "graph", label: "Graph", View: Graph },
  { name: "playground", label: "Playground", View: Playground },
  { name: "chat", label: "Chat", View: Chat },
  { name: "runs", label: "Runs", View: Runs },
  { name: "health", label: "Health", View: Health },
  { name: "evals", label: "Evals", View: Evals },
];

const CONNECTION = { live: "Live", offline: "Offline", locked: "Locked" };

export function App(): VNode {
  const here = useStore(route);
  const state = useStore(connection);
  const project = useReport<ProjectView>("project", {}, 5000);
  const main = useRef<HTMLElement>(null);
  const label = VIEWS.find(({ name }) => name === here.view)?.label;
  const title = project.data?.title;

  useLayoutEffect(() => {
    document.title = [here.subject, label, title, "Studio"].filter(Boolean).join(" · ");
  }, [here.subject, label, title]);
  useLayoutEffect(() => {
    // A link that went with its view took the focus with it.
    if (document.activeElement !== document.body || !project.data) return;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [here.view, here.subject]);
  useLayoutEffect(() => scrollTo(0, 0), [here.view]);
  useLayoutEffect(() => addEventListener("keydown", focusSearch), []);

  return (
    <>
      <header class="side">
        <button class="skip" onClick={() => main.current?.focus()}>
          Skip to the content
        </button>
        <div class="brand">
          <img src="/icon.svg" alt="" />
          <div>
            <strong>Studio</strong>
            <span class="cut">{title}</span>
          </div>
        </div>
        <nav aria-label="Views">
          {VIEWS.map((view) => (
            <a key={view.name} href={href(view.name)} aria-current={view.name === here.view ? "page" : undefined}>
              <Icon name={view.name} />
              {view.label}
            </a>
          ))}
        </nav>
        <div class="side-end">
          <span class={`pulse ${state}`} role="status">
            {CONNECTION[state]}
          </span>
          <ThemeSwitch />
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        {state === "offline" && project.data && (
          <Notice tone="warn">
            The server has stopped. Run <code>agent-skills studio</code>, and open its new link.
          </Notice>
        )}
        {state === "locked" ? (
          <Locked />
        ) : (
          <Loaded report={project}>{(data) => <Content key={here.view} here={here} project={data} />}</Loaded>
        )}
      </main>
    </>
  );
}

function Content({ here, project }: { here: Route; project: ProjectView }): VNode {
  const [error, reset] = useErrorBoundary();
  useLayoutEffect(() => void (error && reset()), [here]);
  const View = VIEWS.find(({ name }) => name === here.view)?.View;
  if (error) return <Notice tone="bad">This view could not be drawn: {String(error)}</Notice>;
  return View ? <View {...here} project={project} /> : <h1>There is no such view</h1>;
}

function focusSearch(event: KeyboardEvent): void {
  if (event.key !== "/" || (event.target as Element).closest("input, textarea, select")) return;
  event.preventDefault();
  document.querySelector<HTMLElement>("main [type=search]")?.focus();
}
