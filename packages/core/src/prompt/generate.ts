import type { GenerateOptions } from "../context.js";
import { SkillError } from "../errors.js";
import type { ChatReply, Message, Model } from "../model.js";
import type { Frame } from "../run/frame.js";
import { type Contract, issuesText } from "../schema/contract.js";
import { PARTS } from "../skill.js";
import { withoutReasoning } from "./reasoning.js";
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
  // A prompt of plain instructions would otherwise leave the model with nothing to work on.
  if (!/\{[{%]/.test(templateOf(skill, template)) && Object.keys(fields).length > 0)
    parts.push(`Input:\n${JSON.stringify(fields)}`);
  if (!wantsText) parts.push(`Reply with only JSON that fits this schema:\n${JSON.stringify(schema)}`);
  else if (schema.enum) parts.push(`Reply with only one of: ${schema.enum.join(", ")}`);
  const messages: Message[] = [{ role: "user", content: parts.join("\n\n") }];
  const ask = (): Promise<ChatReply> =>
    model.chat({ messages: [...messages], small, schema: wantsText ? undefined : schema });

  const first = await ask();
  let reading = await read(first, contract, wantsText);
  if ("fault" in reading) {
    const reason = reading.fault;
    frame.repair(reason);
    messages.push(first.message, {
      role: "user",
      content: `${reason} Reply again, with only the corrected ${wantsText ? "text" : "JSON"}.`,
    });
    reading = await read(await ask(), contract, wantsText);
  }
  if ("value" in reading) return reading.value as Reply;
  throw new SkillError(
    "invalid_model_output",
    `The model failed twice to give ${skill.name} a usable reply. ${reading.fault}`,
    {
      retryable: true,
    },
  );
}

async function read(
  { message, truncated }: ChatReply,
  contract: Contract,
  wantsText: boolean,
): Promise<{ value: unknown } | { fault: string }> {
  if (truncated) return { fault: "The reply was cut off at the token limit, so it must be shorter." };
  const { findJson } = await import("./find-json.js");
  const text = withoutReasoning(message.content).trim();
  if (!text) return { fault: "The reply was empty." };

  let fault: string | undefined;
  for (const candidate of [...(wantsText ? [text] : []), ...findJson(text)]) {
    const { value, issues } = await contract(candidate, "drop");
    if (issues.length === 0) return { value };
    fault ??= `The reply is not valid: ${issuesText(issues, "it")}`;
  }
  return { fault: fault ?? "The reply held no complete JSON." };
}
