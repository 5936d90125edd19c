import type { Arguments } from "../arguments.js";
import { printable } from "../print/terminal.js";
import type { Project } from "../project/project.js";
import type { Delivery } from "./notice.js";
import type { NoticeSettings } from "./settings.js";

/** A way to deliver. `send` rejects with `acted: false` only when nothing can have arrived. */
export interface Channel {
  name: string;
  send(delivery: Delivery): Promise<void>;
  /** Why nothing may be sent just now. */
  hold?(): Promise<string | undefined>;
}

/** Only email needs the project, and opens it unless it is given. */
export async function openChannel(
  { email, webhook }: NoticeSettings,
  given: Arguments,
  project?: Project,
): Promise<Channel> {
  if (email) return (await import("./email.js")).emailChannel(email, given, project);
  if (webhook) return (await import("./webhook.js")).webhookChannel(new URL(webhook));
  const stream = given.has("json") ? process.stderr : process.stdout;
  return {
    name: "console",
    send: ({ text }) =>
      new Promise((resolve, reject) => {
        stream.write(`${printable(text)}\n\n`, (error) => (error ? reject(error) : resolve()));
      }),
  };
}
