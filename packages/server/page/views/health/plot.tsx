import type { VersionHealth } from "@skills/insights";
import type { VNode } from "preact";
import { length, roundUp } from "../../lib/format.js";

export interface Measure {
  title: string;
  /** The name by which a flag knows it. */
  flagged: string;
  /** The value, and a higher one to draw behind it. */
  of(health: VersionHealth): [value?: number, tail?: number];
  text(value: number | undefined): string;
  top?: number;
}

/** One bar for each version, from zero. The table below it holds the same figures. */
export function Plot({ measure, versions }: { measure: Measure; versions: VersionHealth[] }): VNode {
  const { title, flagged, of, text } = measure;
  const top = measure.top ?? roundUp(Math.max(...versions.flatMap(of).map((value = 0) => value)));
  const spoken = versions.map((health) => `${health.version}: ${text(of(health)[0])}`).join(", ");
  return (
    <figure class="plot">
      <figcaption>{title}</figcaption>
      <div class="plot-area" role="img" aria-label={spoken}>
        <div class="scale">
          <span>{text(top)}</span>
          <span>{text(top / 2)}</span>
          <span>0</span>
        </div>
        {versions.map((health) => {
          const [value, tail] = of(health);
          const isWorse = health.flag?.regressions.some((regression) => regression.measure === flagged);
          return (
            <div key={health.version} class={isWorse ? "column worse" : "column"}>
              {tail !== undefined && (
                <i class="tail" style={{ height: length(tail / top) }} title={`p95: ${text(tail)}`} />
              )}
              <i style={{ height: length((value ?? 0) / top) }} />
              <b style={{ bottom: length((value ?? 0) / top) }}>{text(value)}</b>
              <span class="cut">{health.version}</span>
            </div>
          );
        })}
      </div>
    </figure>
  );
}
