import type { JsonSchema } from "@skills/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { choicesOf, type Control, numberIn } from "./controls-for.js";

interface InputProps {
  control: Control;
  schema: JsonSchema;
  value: unknown;
  onChange(value: unknown): void;
  /** The id and the ARIA attributes. */
  attributes: object;
}

const textOf = (value: unknown): string => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

/** These keep their own text, so that a half-typed number or JSON value is not rewritten under the cursor. */
export function Input(props: InputProps): VNode {
  const { control, schema, value, onChange, attributes } = props;
  const [text, setText] = useState(() => textOf(value));
  const typed =
    (read: (text: string) => unknown) =>
    ({ currentTarget }: { currentTarget: { value: string } }) => {
      setText(currentTarget.value);
      onChange(read(currentTarget.value));
    };
  const example = textOf(schema.example);
  const shared = { ...attributes, value: text, placeholder: textOf(schema.default) || (example && `e.g. ${example}`) };
  if (control === "number") return <input {...shared} type="text" inputMode="decimal" onInput={typed(numberIn)} />;
  if (control === "text") return <textarea {...shared} rows={1} onInput={typed((each) => each || undefined)} />;
  if (control !== "choice") return <JsonInput {...props} />;
  const choices = choicesOf(schema)!;
  const chosen = choices.findIndex((choice) => JSON.stringify(choice) === JSON.stringify(value));
  return (
    <select
      {...attributes}
      value={chosen}
      onChange={({ currentTarget }) => onChange(choices[Number(currentTarget.value)])}
    >
      <option value={-1}>Not set</option>
      {choices.map((choice, at) => (
        <option key={at} value={at}>
          {textOf(choice) || '""'}
        </option>
      ))}
    </select>
  );
}

function JsonInput({ value, onChange, attributes }: InputProps): VNode {
  const [text, setText] = useState(() => JSON.stringify(value, null, 2) ?? "");
  const [fault, setFault] = useState("");
  function read({ currentTarget: box }: { currentTarget: HTMLTextAreaElement }): void {
    let message = "";
    try {
      onChange(box.value.trim() ? JSON.parse(box.value) : undefined);
    } catch (error) {
      message = `This is not JSON. ${(error as Error).message}`;
    }
    // The browser then refuses to submit the form.
    box.setCustomValidity(message);
    setText(box.value);
    setFault(message);
  }
  return (
    <>
      <textarea
        {...attributes}
        class="json"
        rows={3}
        spellcheck={false}
        placeholder="JSON"
        value={text}
        onInput={read}
      />
      {fault && <p class="fault">{fault}</p>}
    </>
  );
}
