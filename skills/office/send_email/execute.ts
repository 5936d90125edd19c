import type { Context, Input, Output } from "./dist/types.js";
import { explain, wasRefused, withoutPassword } from "./faults.js";
import { compose } from "./message.js";
import { readRecipients } from "./recipients.js";
import { readSettings } from "./settings.js";
import { openSession } from "./smtp.js";

export default async function execute(context: Context, input: Input): Promise<Output> {
  const { server, message, send } = await prepare(context, input).catch((error: unknown) => {
    throw context.beforeEffect(error);
  });
  const { accepted, rejectedErrors = [] } = await send(message).catch((fault: unknown) => {
    const error = explain(fault, server);
    throw wasRefused(fault) ? context.beforeEffect(error) : error;
  });

  const refused = rejectedErrors.map(({ recipient, response }) => ({
    address: String(recipient),
    reason: withoutPassword(String(response), server),
  }));
  if (refused.length > 0) {
    const total = message.envelope.to.length;
    context.degrade("some_recipients", `The server refused ${refused.length} of the ${total} recipients.`);
  }
  return { message_id: message.id, accepted, refused };
}

/** All that happens before the server hears of the message. */
async function prepare(context: Context, input: Input) {
  const { server, from, allow } = readSettings(context.config);
  const message = await compose(input, from, readRecipients(input, allow), context.idempotencyKey);
  const send = await openSession(context, server).catch((fault: unknown) => {
    throw explain(fault, server);
  });
  return { server, message, send };
}
