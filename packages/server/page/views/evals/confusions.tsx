import type { VNode } from "preact";
import type { EvalView } from "../../../src/studio/views.js";
import { length } from "../../lib/format.js";
import { hrefWith } from "../../lib/route.js";
import { Panel, Table } from "../../parts/blocks.js";
import { useFirst } from "../../parts/controls.js";

export function Confusions({ result, wanted }: { result: EvalView; wanted: string }): VNode {
  const found = result.confusions.filter(
    ({ expected, chosen }) => expected.includes(wanted) || chosen.includes(wanted),
  );
  const [shown, more] = useFirst(found, 15);
  return (
    <Panel title="Confused" flush>
      {found.length === 0 ? (
        <p class="panel-body about">No request went to another skill.</p>
      ) : (
        <Table label="Confusions" columns={["Meant for", "Went to", "#Times"]}>
          {shown.map(({ expected, chosen, count }) => (
            <tr key={`${expected} ${chosen}`} class="linked">
              <td>
                <a class="name covers" href={hrefWith({ skill: expected })}>
                  {expected}
                </a>
              </td>
              <td class="name">{chosen}</td>
              <td class="number">
                {count}
                <span class="meter adverse">
                  <i style={{ width: length(count / found[0]!.count) }} />
                </span>
              </td>
            </tr>
          ))}
        </Table>
      )}
      {more}
    </Panel>
  );
}
