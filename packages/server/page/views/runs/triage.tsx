import type { WhyNotCalled } from "@skills/insights";
import type { VNode } from "preact";
import type { RunView } from "../../../src/studio/views.js";
import { go, hrefWith, route } from "../../lib/route.js";
import { Status } from "../../parts/badges.js";
import { Facts, Panel } from "../../parts/blocks.js";
import { TextFilter } from "../../parts/controls.js";

export function Triage({ run: { triage, whyNotCalled }, skills }: { run: RunView; skills: string[] }): VNode {
  const expected = (
    <TextFilter
      label="The skill you expected"
      value={route.value.params.expect}
      names={skills}
      onChange={(expect) => go(hrefWith({ expect }))}
    />
  );
  return (
    <Panel title="Triage" about={expected} flush>
      <ol class="answers">
        {triage.answers.map(({ id, question, verdict, summary, evidence, fix, step }) => (
          <li key={id} class={id === triage.firstFailure ? "stack at-fault" : "stack"}>
            <div class="question">
              <h3>{question}</h3>
              <Status state={verdict} worded />
            </div>
            <p>
              {summary} {step !== undefined && <a href={hrefWith({ step })}>Show the step</a>}
            </p>
            {fix && <p class="about">{fix}</p>}
            {evidence.length > 0 && (
              <details open={id === triage.firstFailure}>
                <summary class="about">Evidence</summary>
                {evidence.map((line, at) => (
                  <p key={at} class="evidence">
                    {line}
                  </p>
                ))}
              </details>
            )}
          </li>
        ))}
      </ol>
      {!triage.firstFailure && <p class="panel-foot about">{triage.conclusion}</p>}
      {whyNotCalled && <Why why={whyNotCalled} />}
    </Panel>
  );
}

function Why({ why: { conclusion, obstacles, outrankedBy, lacks } }: { why: WhyNotCalled }): VNode {
  const facts = {
    Today: [conclusion, ...obstacles.filter((obstacle) => !conclusion.includes(obstacle))].join(" "),
    "Above it": outrankedBy.map(({ rank, name }) => `${rank}. ${name}`).join(", "),
    "To mend": lacks.length > 0 && lacks.map((lack) => <div key={lack}>{lack}</div>),
  };
  return (
    <div class="panel-foot">
      <Facts facts={facts} />
    </div>
  );
}
