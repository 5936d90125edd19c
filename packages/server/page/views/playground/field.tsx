import type { JsonSchema } from "@skills/core";
import type { Issue } from "@skills/core/internal";
import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Icon } from "../../parts/icon.js";
import { controlFor, memberOf, plain, startingValue } from "./controls-for.js";
import { Input } from "./inputs.js";

export interface FieldProps {
  label: string;
  root: JsonSchema;
  schema: unknown;
  required: boolean;
  depth: number;
  value: unknown;
  /** With paths that start at this field. */
  issues: Issue[];
  onChange(value: unknown): void;
  asJson?: boolean;
}

export function Field(props: FieldProps): VNode {
  const { label, root, required, depth, value, issues, onChange, asJson } = props;
  const id = useId();
  const schema = plain(props.schema, root);
  const [control] = useState(() => (asJson ? "json" : controlFor(schema, value, depth)));
  const isGroup = control === "object" || control === "list";
  const hasField = ({ path: [key] }: Issue): boolean =>
    isGroup && key !== undefined && memberOf(control === "list" ? value : schema.properties, key) !== undefined;
  const faults = issues.filter((issue) => !(hasField(issue) || (control === "list" && issue.path.length > 0)));
  const title = (
    <>
      <span class="name">{label}</span> {!required && <span class="about">optional</span>}
    </>
  );
  const help = (
    <div id={`${id}-help`}>
      {schema.description && <p class="about">{schema.description}</p>}
      {faults.map(({ path, message }, at) => (
        <p key={at} class="fault">
          {path.join(".") || label} {message}
        </p>
      ))}
    </div>
  );

  if (!isGroup) {
    const attributes = {
      id,
      "aria-describedby": `${id}-help`,
      "aria-invalid": faults.length > 0,
      "aria-required": required,
    };
    return (
      <div class="field">
        <label for={id}>{title}</label>
        <Input control={control} schema={schema} value={value} onChange={onChange} attributes={attributes} />
        {help}
      </div>
    );
  }
  if (control === "object" && depth === 0)
    return (
      <div class="stack wide">
        {faults.length > 0 && help}
        <Members {...props} schema={schema} />
      </div>
    );
  return (
    <fieldset aria-describedby={`${id}-help`}>
      <legend>{title}</legend>
      {help}
      <div class="nested stack">
        {control === "list" ? (
          <Items {...props} schema={schema} />
        ) : (
          value !== undefined && <Members {...props} schema={schema} />
        )}
        {control === "object" && !(required && value) && (
          <button
            type="button"
            class="quiet"
            onClick={() => onChange(value ? undefined : startingValue(schema, root, true, depth))}
          >
            <Icon name={value ? "cross" : "plus"} />
            {value ? "Leave out" : "Fill in"} {label}
          </button>
        )}
      </div>
    </fieldset>
  );
}

type GroupProps = FieldProps & { schema: JsonSchema };

function inner(
  { root, depth, value, issues }: GroupProps,
  key: string | number,
): Pick<FieldProps, "root" | "depth" | "value" | "issues"> {
  const own = issues
    .filter(({ path }) => path[0] === key)
    .map(({ path, message }) => ({ path: path.slice(1), message }));
  return { root, depth: depth + 1, value: memberOf(value, key), issues: own };
}

function Members(props: GroupProps): VNode {
  const { schema, value, onChange } = props;
  const members = Object.entries(schema.properties!);
  if (members.length === 0) return <p class="about">It takes no input.</p>;
  return (
    <>
      {members.map(([name, member]) => (
        <Field
          key={name}
          {...inner(props, name)}
          label={name}
          schema={member}
          required={schema.required?.includes(name) === true}
          onChange={(changed) => onChange({ ...(value as object), [name]: changed })}
        />
      ))}
    </>
  );
}

function Items(props: GroupProps): VNode {
  const { label, root, schema, required, depth, value, onChange } = props;
  const items = (value ?? []) as unknown[];
  // Each input keeps its own text, so it must follow its item when one before it is removed.
  const keys = useRef<object[]>([]).current;
  const adder = useRef<HTMLButtonElement>(null);
  while (keys.length < items.length) keys.push({});
  function remove(at: number): void {
    keys.splice(at, 1);
    onChange(items.length > 1 || required || schema.default ? items.toSpliced(at, 1) : undefined);
    adder.current?.focus();
  }
  return (
    <>
      {items.map((_, at) => (
        <div key={keys[at]} class="item">
          <Field
            {...inner(props, at)}
            label={`${label}[${at}]`}
            schema={schema.items}
            required
            onChange={(changed) => onChange(items.with(at, changed))}
          />
          <button type="button" class="quiet" aria-label={`Remove ${label}[${at}]`} onClick={() => remove(at)}>
            <Icon name="cross" />
          </button>
        </div>
      ))}
      <button
        key="add"
        type="button"
        class="quiet"
        ref={adder}
        onClick={() => onChange([...items, startingValue(schema.items, root, true, depth + 1)])}
      >
        <Icon name="plus" />
        Add an item<span class="unseen"> to {label}</span>
      </button>
    </>
  );
}
