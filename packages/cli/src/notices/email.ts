import { isRecord, SkillError } from "@skills/core";
import { clip, oneLine } from "@skills/core/internal";
import type { Arguments } from "../arguments.js";
import { noteWarning } from "../print/problems.js";
import { openProject, type Project } from "../project/project.js";
import type { Channel } from "./channel.js";
import type { Delivery } from "./notice.js";
import type { Addresses, NoticeSettings } from "./settings.js";

const SKILL = "send_email";

/** Through the project's own send_email, with its server, its allow-list and its traces. */
export async function emailChannel(
  email: NonNullable<NoticeSettings["email"]>,
  given: Arguments,
  project?: Project,
): Promise<Channel> {
  const { runtime, skill } = project ?? (await openProject(given, { needs: ["send_email"] }));
  try {
    skill(SKILL);
  } catch (error) {
    if (Object(error).code !== "not_found") throw error;
    const message = `config.schedule_notice.email needs the skill ${SKILL}. Install it: pnpm add @skills/send-email`;
    throw new SkillError("missing_dependency", message);
  }
  return {
    name: "email",
    hold: async () => ((await runtime.isDisabled(SKILL)) ? `${SKILL} is disabled.` : undefined),
    async send(delivery) {
      const { id, caller, event, late } = delivery;
      const subject = clip(`${late ? "Late reminder" : "Reminder"}: ${oneLine(event.replace(/\p{Cc}/gu, " "))}`, 200);
      const input = { to: recipients(email, caller), subject, body: bodyOf(delivery) };
      // The notice was approved when it was scheduled, and the addresses are the user's own setting.
      const { degraded } = await runtime.run(SKILL, input, { caller, taskId: id, approve: () => true });
      for (const { reason } of degraded) noteWarning(`notice ${id}: ${reason}`);
    },
  };
}

function recipients(email: NonNullable<NoticeSettings["email"]>, caller: string | undefined): string[] {
  if (!isRecord(email)) return [email as Addresses].flat();
  if (caller !== undefined && Object.hasOwn(email, caller)) return [email[caller]!].flat();
  const whose = caller === undefined ? "a notice with no caller" : `the caller "${caller}"`;
  throw new SkillError("invalid_settings", `config.schedule_notice.email has no address for ${whose}.`, {
    acted: false,
  });
}

function bodyOf({ event, remarks }: Delivery): string {
  // An event with any of Markdown's signs goes in a code block, which shows it as it is in both text and HTML.
  const shown = /[\\`*_[<&~|\r\n]/.test(event) ? `\n\n${event.replace(/^/gm, "    ")}` : ` ${event}`;
  return [`Reminder:${shown}`, ...remarks].join("\n\n");
}
