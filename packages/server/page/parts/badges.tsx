import type { ComponentChildren, VNode } from "preact";
import type { SkillCard } from "../../src/studio/views.js";
import { Icon, type IconName } from "./icon.js";

export type Tone = "good" | "bad" | "warn" | "info" | "plain";

const LOOKS = {
  done: ["good", "tick"],
  yes: ["good", "tick"],
  failed: ["bad", "cross"],
  no: ["bad", "cross"],
  degraded: ["warn", "alert"],
  paused: ["warn", "pause"],
  unknown: ["warn", "query"],
  running: ["info", "spin"],
  unfinished: ["info", "dash"],
  skipped: ["plain", "dash"],
} satisfies Record<string, [Tone, IconName]>;

export type State = keyof typeof LOOKS;

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ComponentChildren }): VNode {
  return <span class={`badge ${tone}`}>{children}</span>;
}

/** A shape as well as a colour. Without `worded`, its word is for screen readers alone. */
export function Status({ state, worded }: { state: State; worded?: boolean }): VNode {
  const [tone, icon] = LOOKS[state];
  return (
    <span class={`${worded ? "badge" : "mark"} ${tone}`} title={worded ? undefined : state}>
      <Icon name={icon} />
      <span class={worded ? undefined : "unseen"}>{state}</span>
    </span>
  );
}

export function SafetyBadges({ tags }: { tags: readonly string[] }): VNode {
  const acts = (tag: string): boolean => tag === "writes_data" || tag === "sends_message";
  return (
    <>
      {tags.map((tag) => (
        <Badge key={tag} tone={acts(tag) ? "warn" : "plain"}>
          {tag.replace("_", " ")}
        </Badge>
      ))}
    </>
  );
}

export function SkillBadges({ skill }: { skill: SkillCard }): VNode {
  return (
    <div class="row tight">
      {skill.kind === "workflow" && <Badge tone="info">workflow</Badge>}
      {skill.domain && <Badge>{skill.domain}</Badge>}
      <SafetyBadges tags={skill.safetyTags} />
      {!skill.readOnly && skill.safetyTags.length === 0 && <Badge tone="warn">safety not stated</Badge>}
    </div>
  );
}
