import type { RollbackPlan } from "@skills/workspace/shipping";
import { section } from "./layout.js";
import { followersText } from "./shipping.js";

export function rollbackPlanText(plan: RollbackPlan): string {
  const { name, version, restored, edits } = plan;
  const listed = (title: string, lines: string[], none: string): string[] =>
    lines.length > 0 ? section(title, lines) : [none];
  const losses = plan.contractChanges.map(({ field, reason }) => `${field} ${reason}`);
  const moved = plan.movedDependencies.map((each) => `${each.name} ${each.from} → ${each.to}`);
  const tested = [...plan.dependents, ...plan.publishedDependents.map((each) => `${each.name}@${each.version}`)];
  const steps = [
    edits.length > 0 && `restore the source of ${restored} in a new commit`,
    tested.length > 0 && `test it with ${tested.join(", ")}`,
    plan.publish && `publish it as ${version}`,
    (plan.publish || plan.moveLatest) && `point latest at ${version}`,
    plan.deprecate.length > 0 && `deprecate ${plan.deprecate.join(", ")}`,
    plan.tag && `tag ${name}@${version}`,
  ].filter((step) => step !== false);
  const findings = [
    ...listed("What the contract loses:", losses, "The contract loses nothing."),
    ...listed(`Dependencies that moved since ${restored}:`, moved, `No dependency has moved since ${restored}.`),
  ];
  return [
    `${name}: ${plan.withdrawn.join(", ")} → ${restored}, on ${plan.registry}`,
    ...(edits.length > 0 ? findings : ["This finishes a rollback that was interrupted."]),
    ...section("Steps:", steps),
    ...followersText(toRelease(plan)),
  ].join("\n");
}

/** An adapted dependent cannot be released as it is. */
function toRelease({ followers, adapted }: RollbackPlan): string[] {
  return followers.filter((name) => !adapted.some((each) => each.name === name));
}

/** What the rollback leaves to do for its dependents. */
function dependentsAdvice(plan: RollbackPlan): string[] {
  const followers = toRelease(plan);
  return [
    ...plan.unjudged.map(
      (name) => `${name} could not be judged: it fails for another reason. Fix that, and test it again.`,
    ),
    ...plan.adapted.map(({ name, goodVersion }) => {
      const step = goodVersion
        ? `Run next: agent-skills rollback ${name} ${goodVersion}`
        : `Adapt it to ${plan.version}, and release it.`;
      return `${name} was adapted to the bad major, and its source fails without it. ${step}`;
    }),
    ...(followers.length > 0
      ? [`Release ${followers.join(" and ")} next: as published, they still ask for a bad version.`]
      : []),
  ];
}

/** What those who installed or deployed a bad version must do, since no rollback reaches their lockfiles. */
export function adviceText(plan: RollbackPlan): string {
  const { name, skill, version, restored, withdrawn } = plan;
  const inRange = version !== restored;
  const crossed = !inRange || withdrawn.some((bad) => bad.split(".")[0] !== version.split(".")[0]);
  const scope = name.startsWith("@") ? `${name.split("/")[0]}/*` : name;
  const disabled = withdrawn.map((bad) => `"${skill}@${bad}"`).join(", ");
  return [
    ...dependentsAdvice(plan),
    inRange && "Consumers run one of these, whether they use it directly or through a dependent:",
    inRange && `  npm update ${name} --prefer-online`,
    inRange && `  pnpm update ${name} --depth Infinity`,
    crossed && "Consumers whose range starts at the bad major must go back by name:",
    crossed && `  npm install ${name}@${version}`,
    crossed && `  pnpm add ${name}@${version}`,
    `pnpm 12 hides a version for 24 hours unless minimumReleaseAgeExclude in pnpm-workspace.yaml lists "${scope}".`,
    `Its cache may also miss the moved tag, so ask for ${version} rather than latest.`,
    skill && "To stop what is already deployed, add this to agent-skills.yaml:",
    skill && `  disabled: [${disabled}]`,
    skill && "Only the command line reads that file by itself. A program needs one of these:",
    skill && `  createRuntime({ disabled: [${disabled}] })`,
    skill && '  createRuntime({ disabled: disabledIn("agent-skills.yaml") })',
  ]
    .filter(Boolean)
    .join("\n");
}
