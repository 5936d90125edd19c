import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ContractView } from "../../../src/studio/views.js";
import { Panel, Table } from "../../parts/blocks.js";
import { Segments } from "../../parts/controls.js";

export function Contract({ title, contract }: { title: string; contract: ContractView }): VNode {
  const { schema, allows, fields } = contract;
  const [look, setLook] = useState("Fields");
  const choice = (
    <Segments label={`How to show: ${title}`} options={["Fields", "Schema"]} value={look} onChange={setLook} />
  );
  const whole = `${allows[0]!.toUpperCase()}${allows.slice(1)}. ${schema.description ?? ""}`;
  return (
    <Panel title={title} about={choice} flush>
      {look === "Schema" && <pre class="panel-body">{JSON.stringify(schema, null, 2)}</pre>}
      {look === "Fields" && (fields.length === 0 || schema.type !== "object") && <p class="panel-body">{whole}</p>}
      {look === "Fields" && fields.length > 0 && (
        <Table label={`${title} fields`} columns={["Field", "Allows", "Meaning"]}>
          {fields.map((field, at) => (
            <tr key={at}>
              <td style={{ paddingLeft: `${1 + field.depth * 1.25}rem` }}>
                <div class="name">{field.name}</div>
                <div class="about presence">{field.presence}</div>
              </td>
              <td class="wraps">{field.allows}</td>
              <td class="wraps">{field.description}</td>
            </tr>
          ))}
        </Table>
      )}
    </Panel>
  );
}
