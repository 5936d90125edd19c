import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { GraphView } from "../../../src/studio/views.js";
import { plural, whole } from "../../lib/format.js";
import { useReport } from "../../lib/report.js";
import { go, href, hrefWith } from "../../lib/route.js";
import { Heading, Loaded, Notice, Panel } from "../../parts/blocks.js";
import { Search } from "../../parts/controls.js";
import type { ViewProps } from "../../view.js";
import { NoSkills } from "../skills/skills.js";
import { Drawing, type Role } from "./drawing.js";
import { type Edges, modelOf, nearby, reached } from "./model.js";
import { NodeList } from "./node-list.js";

/** A larger graph is drawn one neighbourhood at a time. */
const MOST_DRAWN = 45;
const RING = 10;

export function Graph(props: ViewProps): VNode {
  const report = useReport<GraphView>("graph");
  const { packages } = props.params;
  return (
    <>
      <Heading
        title="Graph"
        about="Each needs what it is joined to on its right. Choose one to see what a change to it would affect."
      >
        {report.data?.nodes.some(({ kind }) => kind === "package") && (
          <label class="row tight">
            <input
              type="checkbox"
              checked={Boolean(packages)}
              onChange={() => go(hrefWith({ packages: packages ? undefined : 1 }))}
            />
            Draw packages
          </label>
        )}
        <Search label="Find in the graph" />
      </Heading>
      {report.data?.warning && (
        <Notice tone="warn">The workspace's packages are left out. {report.data.warning}</Notice>
      )}
      <Loaded report={report}>
        {(graph) => (graph.nodes.length > 0 ? <Explorer {...props} graph={graph} /> : <NoSkills />)}
      </Loaded>
    </>
  );
}

function Explorer({ graph, project, subject, params }: ViewProps & { graph: GraphView }): VNode {
  const model = useMemo(() => modelOf(graph.nodes), [graph]);
  const { nodes, needs, users } = model;
  const isDrawn = (name: string): boolean =>
    Boolean(params.packages) || name === subject || nodes.get(name)!.kind !== "package";
  const drawable = [...nodes.keys()].filter(isDrawn);
  const byUse = drawable.toSorted((a, b) => users(b).length - users(a).length);
  const isLarge = drawable.length > MOST_DRAWN;
  const chosen = nodes.get(nodes.has(subject) || !isLarge ? subject : byUse[0]!);

  const affected = reached(chosen?.name ?? "", users);
  const needed = reached(chosen?.name ?? "", needs);
  function roleOf(name: string): Role {
    if (!chosen) return "";
    if (name === chosen.name) return "chosen";
    return affected.has(name) ? "affected" : needed.has(name) ? "needed" : "apart";
  }
  const around = (edges: Edges): string[] => nearby(chosen!.name, (name) => edges(name).filter(isDrawn), RING, 2);
  const names = isLarge ? [...new Set([...around(users), ...around(needs)])] : drawable;
  const wanted = params.q?.trim().toLowerCase().replace(/[ -]/g, "_");
  const usedBy = (name: string): string => (users(name).length > 0 ? `used by ${whole(users(name).length)}` : "");

  return (
    <>
      {subject && !nodes.has(subject) && <Notice tone="warn">There is no {subject} in the graph.</Notice>}
      {wanted && (
        <Panel title="Matches" flush>
          <NodeList
            model={model}
            names={[...nodes.keys()].filter((name) => name.replaceAll("-", "_").includes(wanted))}
            noteOf={usedBy}
            none="No name holds that."
          />
        </Panel>
      )}
      <Panel
        title={
          isLarge ? `Around ${chosen!.name}: the nearest ${names.length} of ${whole(drawable.length)}` : "Dependencies"
        }
        about={<Legend />}
        flush
      >
        <Drawing names={names} model={model} roleOf={roleOf} />
      </Panel>
      {chosen && (
        <Panel
          flush
          title={
            <span role="status">
              A change to <span class="name">{chosen.name}</span> affects{" "}
              {affected.size > 0 ? plural(affected.size, "other") : "no other"}
            </span>
          }
          about={project.skills.includes(chosen.name) && <a href={href("skills", chosen.name)}>Open the skill</a>}
        >
          <NodeList
            key={chosen.name}
            model={model}
            names={[...affected.keys()]}
            none="Nothing here depends on it."
            noteOf={(name) => (affected.get(name) === chosen.name ? "directly" : `through ${affected.get(name)}`)}
          />
          <p class="panel-foot about">
            An edit to a description can also take requests from other skills.{" "}
            <code>agent-skills affected --since main</code> finds those.
          </p>
        </Panel>
      )}
      {(isLarge || !chosen) && (
        <Panel title="Most used" flush>
          <NodeList
            model={model}
            names={byUse.filter(usedBy)}
            noteOf={usedBy}
            none="No skill uses another, or a tool."
          />
        </Panel>
      )}
    </>
  );
}

function Legend(): VNode {
  return (
    <div class="legend">
      {["workflow", "skill", "tool", "package"].map((kind) => (
        <span key={kind}>
          <i class={`kind ${kind}`} />
          {kind}
        </span>
      ))}
      <span>
        <i class="stroke affected" />
        affected
      </span>
      <span>
        <i class="stroke needed" />
        needed
      </span>
    </div>
  );
}
