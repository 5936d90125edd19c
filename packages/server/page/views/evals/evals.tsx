import type { VNode } from "preact";
import type { EvalView } from "../../../src/studio/views.js";
import { ago, plural } from "../../lib/format.js";
import { useNow, useReport } from "../../lib/report.js";
import { go, href } from "../../lib/route.js";
import { Command, Empty, Heading, Loaded, Notice } from "../../parts/blocks.js";
import { Search, Segments } from "../../parts/controls.js";
import type { ViewProps } from "../../view.js";
import { Confusions } from "./confusions.js";
import { Misses } from "./misses.js";
import { SkillRates, Totals } from "./rates.js";

const MOST_CHANGES = 20;

export function Evals({ subject, params: { skill, q = "" } }: ViewProps): VNode {
  const report = useReport<EvalView[]>("evals", { skill }, 30_000);
  const now = useNow();
  const tier = subject || (report.data?.[0]?.tier ?? "shortlist");
  const result = report.data?.find((each) => each.tier === tier);
  const about =
    result &&
    `${plural(result.caseCount, "case")}${result.partial ? " of some skills" : ""}, by ${result.by}, ${ago(Date.parse(result.at), now)}`;
  const wanted = q.trim().toLowerCase();
  return (
    <>
      <Heading title="Evals" about={about ?? "Whether requests reach the right skill."}>
        <Segments
          label="Tier"
          options={["shortlist", "model"]}
          value={tier}
          onChange={(chosen) => go(href("evals", chosen))}
        />
        <Search label="Find a skill" />
      </Heading>
      <Loaded report={report}>
        {() =>
          result ? (
            <>
              <Baseline result={result} />
              <Totals result={result} />
              <div class={tier === "model" ? "stack wide" : "split"}>
                <SkillRates result={result} wanted={wanted} />
                <Confusions result={result} wanted={wanted} />
              </div>
              <Misses result={result} skill={skill} />
            </>
          ) : (
            <Empty title="This tier has not run yet" command={commandFor(tier)}>
              Beside a skill, write an eval.yaml with requests that should call it and requests that should not. Then
              run:
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

function commandFor(tier: string): string {
  return tier === "model" ? "agent-skills eval --tier model" : "agent-skills eval";
}

function Baseline({ result: { tier, baseline } }: { result: EvalView }): VNode {
  const { status, regressions, slips, improved, compared, added } = baseline;
  if (status !== "compared") {
    return (
      <Notice tone="info">
        <p>There is no baseline to compare this with. To make it the baseline:</p>
        <Command text={`${commandFor(tier)} --update`} />
      </Notice>
    );
  }
  const changes = [...regressions, ...slips];
  return (
    <Notice tone={regressions.length > 0 ? "bad" : "good"}>
      <strong>
        {regressions.length > 0 ? plural(regressions.length, "regression") : "No regression"} against the baseline.
      </strong>{" "}
      Of {plural(compared, "case")}, {improved} did better and {slips.length} slipped within noise.
      {added > 0 && ` ${added} more are new.`}
      {changes.length > 0 && (
        <ul>
          {changes.slice(0, MOST_CHANGES).map(({ message }, at) => (
            <li key={at}>
              {at >= regressions.length && "Slip: "}
              {message}
            </li>
          ))}
        </ul>
      )}
      {changes.length > MOST_CHANGES && <p>The command lists the rest.</p>}
    </Notice>
  );
}
