import type { VNode } from "preact";
import type { EvalView } from "../../../src/studio/views.js";
import { length, percent, whole } from "../../lib/format.js";
import { hrefWith } from "../../lib/route.js";
import { Facts, Panel, Table } from "../../parts/blocks.js";
import { useFirst } from "../../parts/controls.js";

type Rates = EvalView["total"];
type Measure = [label: string, name: Exclude<keyof Rates, "harnessErrors">];

const MEASURES: Record<EvalView["tier"], Measure[]> = {
  shortlist: [
    ["Ranked first", "call"],
    ["On the list", "shown"],
    ["Falsely first", "falseCall"],
  ],
  model: [
    ["Called", "call"],
    ["First choice", "firstChoice"],
    ["Arguments", "arguments"],
    ["Success", "success"],
    ["False calls", "falseCall"],
  ],
};

export function Totals({ result: { tier, total } }: { result: EvalView }): VNode {
  const facts = MEASURES[tier].map(([label, name]) => {
    const rate = total[name];
    const basis =
      rate &&
      `${whole(rate.hits)} of ${whole(rate.of)} · ${rate.interval.map((end) => Math.round(end * 100)).join(" to ")}%`;
    return [
      label,
      <>
        {percent(rate?.value)}
        <small>{basis}</small>
      </>,
    ];
  });
  const errors = total.harnessErrors > 0 && whole(total.harnessErrors);
  return (
    <div class="panel panel-body totals">
      <Facts look="figures" facts={{ ...Object.fromEntries(facts), "Harness errors": errors }} />
    </div>
  );
}

export function SkillRates({ result: { tier, skills }, wanted }: { result: EvalView; wanted: string }): VNode {
  const weakestFirst = skills
    .filter(({ name }) => name.includes(wanted))
    .sort((a, b) => (a.call?.value ?? 2) - (b.call?.value ?? 2));
  const [shown, more] = useFirst(weakestFirst, 20);
  return (
    <Panel title="By skill, the weakest first" about="The band is the 95% interval" flush>
      <Table label="Rates by skill" columns={["Skill", ...MEASURES[tier].map(([label]) => label)]}>
        {shown.map((skill) => (
          <tr key={skill.name} class="linked">
            <td>
              <a class="name covers" title="Show its misses" href={hrefWith({ skill: skill.name })}>
                {skill.name}
              </a>
            </td>
            {MEASURES[tier].map(([, name]) => (
              <td key={name}>
                <Rate rate={skill[name]} isBad={name === "falseCall"} />
              </td>
            ))}
          </tr>
        ))}
      </Table>
      {more}
    </Panel>
  );
}

function Rate({ rate, isBad }: { rate: Rates["call"]; isBad: boolean }): VNode {
  if (!rate) return <>{percent(undefined)}</>;
  const [low, high] = rate.interval;
  return (
    <span class="rate">
      <span
        class={isBad ? "interval adverse" : "interval"}
        role="img"
        aria-label={`${percent(low)} to ${percent(high)}`}
      >
        <i style={{ left: length(low), width: length(high - low) }} />
        <b style={{ left: length(rate.value) }} />
      </span>
      {whole(rate.hits)}/{whole(rate.of)}
    </span>
  );
}
