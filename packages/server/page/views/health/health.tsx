import type { VersionHealth } from "@skills/insights";
import type { ComponentChildren, VNode } from "preact";
import type { HealthView } from "../../../src/studio/views.js";
import { duration, percent, plural, short, whole } from "../../lib/format.js";
import { useReport } from "../../lib/report.js";
import { href } from "../../lib/route.js";
import { Badge } from "../../parts/badges.js";
import { Empty, Heading, Loaded, Panel, Table } from "../../parts/blocks.js";
import { More, Search } from "../../parts/controls.js";
import type { ViewProps } from "../../view.js";
import { Flag } from "./flag.js";
import { type Measure, Plot } from "./plot.js";

const EVERY_MS = 10_000;
const MOST_PLOTTED = 8;
const MEASURES: Measure[] = [
  { title: "Success rate", flagged: "failures", of: (health) => [health.successRate], text: percent, top: 1 },
  { title: "Fallback rate", flagged: "fallbacks", of: (health) => [health.fallbackRate], text: percent, top: 1 },
  { title: "Time: median, with p95 behind", flagged: "time", of: ({ ms }) => [ms?.p50, ms?.p95], text: duration },
  {
    title: "Tokens: median, with p95 behind",
    flagged: "tokens",
    of: ({ tokens }) => [tokens?.p50, tokens?.p95],
    text: (value) => (value === undefined ? whole(value) : short(value)),
  },
];
const COLUMNS = ["#Calls", "#Success", "#Fallbacks", "#p50", "#p95", "#Tokens", "Commonest error"];

export function Health({ subject, params: { q, limit } }: ViewProps): VNode {
  const report = useReport<HealthView>("health", { q, limit }, EVERY_MS);
  const flagged = report.data?.flagged;
  return (
    <>
      <Heading
        title="Health"
        about={
          flagged
            ? `${plural(flagged, "skill")} did better in an earlier version.`
            : "Each version of each skill, from the stored runs."
        }
      >
        <Search label="Find a skill" />
      </Heading>
      <Loaded report={report}>
        {({ latest, total }) => {
          const skill = (!q && subject) || latest[0]?.skill;
          if (!skill && q)
            return <Empty title="No skill with runs has that name">Clear the search to see them all.</Empty>;
          if (!skill)
            return (
              <Empty title="No runs to measure yet">
                Once skills have run, from the <a href={href("playground")}>playground</a> or anywhere else, their
                versions are compared here.
              </Empty>
            );
          return (
            <>
              <Versions skill={skill} />
              <Panel title="The latest version of each skill" flush>
                <Table label="Skills" columns={["Skill", ...COLUMNS]}>
                  {latest.map((health) => (
                    <Figures key={health.skill} health={health}>
                      <a
                        class="name covers"
                        href={href("health", health.skill)}
                        aria-current={health.skill === skill ? "true" : undefined}
                        onClick={() => scrollTo(0, 0)}
                      >
                        {health.skill}
                      </a>{" "}
                      <span class="version">{health.version}</span>
                    </Figures>
                  ))}
                </Table>
                <More shown={latest.length} total={total} />
              </Panel>
            </>
          );
        }}
      </Loaded>
    </>
  );
}

function Versions({ skill }: { skill: string }): VNode {
  const report = useReport<VersionHealth[]>("versions", { skill }, EVERY_MS);
  return (
    <Loaded report={report}>
      {(versions) => {
        const last = versions.at(-1);
        if (!last)
          return (
            <Empty title={`${skill} has no stored runs`}>
              Try it in the <a href={href("playground", skill)}>playground</a>.
            </Empty>
          );
        return (
          <>
            <Flag health={last} />
            <Panel
              title={
                <>
                  <a class="name" href={href("skills", last.skill)}>
                    {last.skill}
                  </a>{" "}
                  by version
                </>
              }
              flush
              about={
                last.comparedWith
                  ? `${last.version} is compared with ${last.comparedWith}`
                  : "It takes two versions with 10 calls each to compare"
              }
            >
              <div class="plots">
                {MEASURES.map((measure) => (
                  <Plot key={measure.title} measure={measure} versions={versions.slice(-MOST_PLOTTED)} />
                ))}
              </div>
              <Table label="Versions" columns={["Version", ...COLUMNS]}>
                {versions.toReversed().map((health) => (
                  <Figures key={health.version} health={health}>
                    <a
                      class="name covers"
                      title="Show its runs"
                      href={href("runs", "", { skill: health.skill, version: health.version })}
                    >
                      {health.version}
                    </a>
                  </Figures>
                ))}
              </Table>
            </Panel>
          </>
        );
      }}
    </Loaded>
  );
}

function Figures({ health, children }: { health: VersionHealth; children: ComponentChildren }): VNode {
  const {
    calls,
    successRate,
    fallbackRate,
    ms,
    tokens,
    errors: [error],
    flag,
  } = health;
  const figures = [
    whole(calls),
    percent(successRate),
    percent(fallbackRate),
    duration(ms?.p50),
    duration(ms?.p95),
    whole(tokens?.p50),
  ];
  return (
    <tr class="linked">
      <td>
        {children} {flag && <Badge tone="bad">worse than {flag.against}</Badge>}
      </td>
      {figures.map((figure, at) => (
        <td key={at} class="number">
          {figure}
        </td>
      ))}
      <td class="about">{error && `${error.code} × ${whole(error.count)}`}</td>
    </tr>
  );
}
