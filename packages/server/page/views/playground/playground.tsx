import type { VNode } from "preact";
import type { RunView, SkillView } from "../../../src/studio/views.js";
import { useReport } from "../../lib/report.js";
import { go, href } from "../../lib/route.js";
import { Empty, Heading, Loaded } from "../../parts/blocks.js";
import { TextFilter, useFirst } from "../../parts/controls.js";
import type { ViewProps } from "../../view.js";
import { NoSkills } from "../skills/skills.js";
import { Bench } from "./bench.js";

export function Playground({ project: { skills }, subject, params }: ViewProps): VNode {
  const [first, more] = useFirst(skills, 40);
  return (
    <>
      <Heading title="Playground" about="Runs one skill for real. A side effect asks first, as your safety level says.">
        <TextFilter label="Skill" value={subject} names={skills} onChange={(name) => go(href("playground", name))} />
      </Heading>
      {subject && <Chosen key={`${subject} ${params.from}`} name={subject} from={params.from} caller={params.caller} />}
      {!subject && skills.length === 0 && <NoSkills />}
      {!subject && skills.length > 0 && (
        <>
          <Empty title="Choose a skill">Its form is made from its contract.</Empty>
          <div class="row centred">
            {first.map((name) => (
              <a key={name} class="button name" href={href("playground", name)}>
                {name}
              </a>
            ))}
          </div>
          {more}
        </>
      )}
    </>
  );
}

function Chosen({ name, from, caller }: { name: string; from?: string; caller?: string }): VNode {
  const report = useReport<SkillView>("skill", { name });
  return (
    <Loaded report={report}>
      {(skill) => (from ? <Again skill={skill} id={from} caller={caller} /> : <Bench skill={skill} />)}
    </Loaded>
  );
}

/** Starts from the input of a recorded run. A link fills the form, and never runs it. */
function Again({ skill, id, caller }: { skill: SkillView; id: string; caller?: string }): VNode {
  const report = useReport<RunView>("run", { id, caller });
  return (
    <Loaded report={report}>{({ trace }) => <Bench skill={skill} from={id} input={trace.steps[0]?.input} />}</Loaded>
  );
}
