import type { VersionHealth } from "@skills/insights";
import type { VNode } from "preact";
import { Command, Notice } from "../../parts/blocks.js";

export function Flag({ health: { skill, version, flag } }: { health: VersionHealth }): VNode | null {
  if (!flag) return null;
  return (
    <Notice tone="bad">
      <div class="heading">
        <p>
          <strong>
            {skill} {version} does worse than {flag.against}.
          </strong>{" "}
          It {flag.regressions.map(({ text }) => text).join(", and ")}.
        </p>
        {flag.rollback && <Command text={flag.rollback} />}
      </div>
    </Notice>
  );
}
