import type { GenerateOptions } from "../context.js";
import { SkillError } from "../errors.js";
import type { ChatReply, Message, Model } from "../model.js";
import type { Frame } from "../run/frame.js";
import { PARTS } from "../skill.js";
import { PROMPT, render, templateOf } from "./render.js";

/** Sends a template to the model and returns its validated reply. A bad reply goes back once, with its errors. */
export async function generate<Reply>(
  frame: Frame,
  model: Model | undefined,
  fields: object,
  { schema = {}, small, template = PROMPT }: GenerateOptions = {},
): Promise<Reply> {
  const { skill } = frame.owner!.entry;
  if (!model)
    throw new SkillError("permission_denied", `${skill.name} may not use the model. Add model to its dependencies.`);
  const wantsText = schema.type === "string" || Object.keys(schema).length === 0;
  const contract = schema === skill.output ? skill[PARTS].output : skill[PARTS].contractFor(schema);

  const parts = [(await render(skill, fields, template)).trim()];
  // Otherwise a prompt of plain instructions would leave the model with nothing to work on.
  const mentioned = new Set(
    templateOf(skill, template)
      .match(/\{[{%][^]*?[%}]\}/g)
      ?.join()
      .split(/[^\p{L}\p{N}_]+/u),
  );
  const rest = Object.entries(fields).filter(([name, value]) => !mentioned.has(name) && value !== undefined);
  if (rest.length > 0) parts.push(`Input:\n${JSON.stringify(Object.fromEntries(rest))}`);
  if (!wantsText) parts.push(`Reply with only JSON that fits this schema:\n${JSON.stringify(schema)}`);
  else if (schema.enum) parts.push(`Reply with only one of: ${schema.enum.join(", ")}`);
  const messages: Message[] = [{ role: "user", content: parts.join("\n\n") }];
  const ask = (): Promise<ChatReply> =>
    model.chat({ messages: [...messages], small, schema: wantsText ? undefined : schema });

  const { readReply } = await import("./read-reply.js");
  const first = await ask();
  let reading = await readReply(first, contract, schema, wantsText);
  if ("fault" in reading) {
    const reason = reading.fault;
    frame.repair(reason);
    messages.push(first.message, {
      role: "user",
      content: `${reason} Reply again, with only the corrected ${wantsText ? "text" : "JSON"}.`,
    });
    reading = await readReply(await ask(), contract, schema, wantsText);
  }
  if ("value" in reading) {
    for (const slip of reading.slips) frame.task.emit(() => ({ type: "mend", step: frame.owner!.step, slip }));
    return reading.value as Reply;
  }
  throw new SkillError(
    "invalid_model_output",
    `The model failed twice to give ${skill.name} a usable reply. ${reading.fault}`,
    {
      retryable: true,
    },
  );
}
