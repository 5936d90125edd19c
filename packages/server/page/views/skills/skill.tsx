import type { VersionHealth } from "@skills/insights";
import type { VNode } from "preact";
import type { SkillView } from "../../../src/studio/views.js";
import { percent, plural } from "../../lib/format.js";
import { useReport } from "../../lib/report.js";
import { href } from "../../lib/route.js";
import { Badge, SkillBadges } from "../../parts/badges.js";
import { Facts, Heading, Loaded, Notice, Panel } from "../../parts/blocks.js";
import { useFirst } from "../../parts/controls.js";
import { Prose } from "../../parts/prose.js";
import { Flag } from "../health/flag.js";
import { Contract } from "./contract.js";

export function Skill({ name }: { name: string }): VNode {
  const report = useReport<SkillView>("skill", { name });
  const health = useReport<VersionHealth[]>("versions", { skill: name }).data ?? [];
  const latest = health.at(-1);
  return (
    <>
      <a class="back" href={href("skills")}>
        All skills
      </a>
      {report.error && <h1>This skill cannot be shown</h1>}
      <Loaded report={report}>
        {(skill) => (
          <>
            <Heading
              title={
                <>
                  <span class="name">{name}</span> <span class="version">{skill.version}</span>
                </>
              }
              about={<SkillBadges skill={skill} />}
            >
              <a class="button" href={href("graph", name)}>
                What it affects
              </a>
              <a class="button" href={href("runs", "", { skill: name })}>
                Its runs
              </a>
              <a class="button primary" href={href("playground", name)}>
                Try it
              </a>
            </Heading>
            {skill.disabled && <Notice tone="warn">It is disabled in the settings, or calls a skill that is.</Notice>}
            {latest?.flag && <Flag health={latest} />}
            <div class="split">
              <div class="stack wide">
                <Panel title="What the model is told">
                  <Prose text={skill.description.replace(/(?<!\n)\n(?![\n*#-])/g, " ")} />
                </Panel>
                <Contract title="Input" contract={skill.inputs} />
                <Contract title="Output" contract={skill.output} />
              </div>
              <div class="stack wide">
                <About skill={skill} />
                <Versions skill={skill} health={health} />
              </div>
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}

function About({ skill }: { skill: SkillView }): VNode {
  const needs = skill.dependencies.map(({ name, range }) => (
    <div key={name}>
      <a class="name" href={href("graph", name)}>
        {name}
      </a>{" "}
      <span class="version">{range}</span>
    </div>
  ));
  const examples = skill.examples.map((example) => (
    <div key={example}>
      <a href={href("chat", "", { say: example })}>{example}</a>
    </div>
  ));
  const facts = {
    Source: <code>{skill.source}</code>,
    Needs: needs.length > 0 && needs,
    Timeout: skill.timeout,
    Fallbacks: skill.fallbacks.join(" → "),
    Tags: skill.tags.join(", "),
    Examples: examples.length > 0 && examples,
    Notes: skill.instruction,
  };
  return (
    <Panel title="About">
      <Facts facts={facts} />
    </Panel>
  );
}

function Versions({ skill, health }: { skill: SkillView; health: VersionHealth[] }): VNode {
  const told = new Set(skill.releases.map(({ version }) => version));
  const untold = [...new Set([skill.version, ...health.map(({ version }) => version).reverse()])].filter(
    (each) => !told.has(each),
  );
  const all = [...skill.releases, ...untold.map((version) => ({ version, notes: "" }))];
  const [releases, more] = useFirst(
    all.sort((a, b) => Number(b.version === skill.version) - Number(a.version === skill.version)),
    8,
  );
  return (
    <Panel title="Versions" about={health.length > 0 && <a href={href("health", skill.name)}>Compare their health</a>}>
      <ol class="timeline">
        {releases.map(({ version, notes }, at) => {
          const seen = health.find((each) => each.version === version);
          return (
            <li key={at}>
              <div class="row tight">
                <h3 class="name">{version}</h3>
                {version === skill.version && <Badge tone="info">loaded</Badge>}
                {seen?.flag && <Badge tone="bad">worse</Badge>}
                {seen && (
                  <span class="about">
                    {plural(seen.calls, "call")}, {percent(seen.successRate)} success
                  </span>
                )}
              </div>
              {notes && <Prose text={notes} />}
            </li>
          );
        })}
      </ol>
      {more}
      {told.size === 0 && (
        <p class="about">
          It has no CHANGELOG.md. <code>agent-skills release</code> writes one.
        </p>
      )}
    </Panel>
  );
}
