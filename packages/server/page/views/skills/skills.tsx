import type { VNode } from "preact";
import type { CatalogueView } from "../../../src/studio/views.js";
import { plural } from "../../lib/format.js";
import { useReport } from "../../lib/report.js";
import { go, href, hrefWith } from "../../lib/route.js";
import { SkillBadges } from "../../parts/badges.js";
import { Empty, Heading, Loaded, Notice } from "../../parts/blocks.js";
import { More, Search, Select } from "../../parts/controls.js";
import type { ViewProps } from "../../view.js";
import { Skill } from "./skill.js";

export function Skills(props: ViewProps): VNode {
  return props.subject ? <Skill key={props.subject} name={props.subject} /> : <Catalogue {...props} />;
}

export function NoSkills(): VNode {
  return (
    <Empty title="No skills yet" command="agent-skills new demo/hello">
      Write one, put a skill's folder in ./skills, or install a skill's package. Then start the studio again.
    </Empty>
  );
}

function Catalogue({ project: { skills, problems }, params: { q, domain, limit } }: ViewProps): VNode {
  const report = useReport<CatalogueView>("catalogue", { q, domain, limit });
  const domains = report.data?.domains ?? [];
  const count = plural(skills.length, "skill");
  return (
    <>
      <Heading
        title="Skills"
        about={<span role="status">{(q ?? domain) && report.data ? `${report.data.total} of ${count}` : count}</span>}
      >
        <Search label="Search by name or task" />
        {domains.length > 0 && (
          <Select
            label="Domain"
            value={domain}
            options={[["", "All domains"], ...domains.map((each): [string, string] => [each, each])]}
            onChange={(chosen) => go(hrefWith({ domain: chosen }))}
          />
        )}
      </Heading>
      {problems.length > 0 && (
        <Notice tone="warn">
          <details open={problems.length < 4}>
            <summary>{plural(problems.length, "problem")} kept skills from loading</summary>
            <ul>
              {problems.map((problem) => (
                <li key={problem} class="text">
                  {problem}
                </li>
              ))}
            </ul>
          </details>
        </Notice>
      )}
      <Loaded report={report}>
        {(found) => {
          if (skills.length === 0) return <NoSkills />;
          if (found.total === 0) return <Empty title="No skill matches">Try other words, in English or Chinese.</Empty>;
          return (
            <>
              <ul class="cards">
                {found.skills.map((skill) => (
                  <li key={skill.name} class="card">
                    <div class="card-head">
                      <a class="name cut covers" href={href("skills", skill.name)}>
                        {skill.name}
                      </a>
                      <span class="version">{skill.version}</span>
                    </div>
                    <p>{skill.description}</p>
                    <SkillBadges skill={skill} />
                  </li>
                ))}
              </ul>
              <More shown={found.skills.length} total={found.total} />
            </>
          );
        }}
      </Loaded>
    </>
  );
}
