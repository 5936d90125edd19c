import { type JsonSchema, SkillError } from "@skills/core";
import { createContract, issueText } from "@skills/core/internal";
import { settingsFile } from "../settings/settings.js";
import type { Settings } from "../settings/fields.js";

export type Addresses = string | string[];

/** `config.schedule_notice`. The worker reads it as it starts, so no address or secret is stored with a notice. */
export interface NoticeSettings {
  /** Who gets the mail, for everyone or by the caller's id. */
  email?: Addresses | Record<string, Addresses>;
  webhook?: string;
  attempts?: number;
}

const ADDRESS = { type: "string", pattern: "^[^@]+@[^@]+$", patternErrorMessage: "one email address" };
const LIST = { items: ADDRESS, minItems: 1 };
const SCHEMA = {
  type: "object",
  properties: {
    time_zone: {},
    email: {
      ...ADDRESS,
      ...LIST,
      type: ["string", "array", "object"],
      additionalProperties: { ...ADDRESS, ...LIST, type: ["string", "array"] },
    },
    webhook: { type: "string" },
    attempts: { type: "integer", minimum: 1, maximum: 100 },
  },
} as JsonSchema;

export async function noticeSettings({ config }: Settings): Promise<NoticeSettings> {
  const refuse = (text: string): SkillError =>
    new SkillError("invalid_settings", `${settingsFile() ?? "agent-skills.yaml"}, config.schedule_notice: ${text}`);
  const { value, issues } = await createContract(SCHEMA)(config?.schedule_notice ?? {}, "refuse");
  if (issues.length > 0) throw refuse(issues.map((issue) => issueText(issue)).join(" "));

  const { email, attempts, webhook = process.env.AGENT_SKILLS_NOTICE_WEBHOOK || undefined } = value as NoticeSettings;
  const named = "webhook (or AGENT_SKILLS_NOTICE_WEBHOOK)";
  if (webhook !== undefined && !(/^https?:\/\//i.test(webhook) && URL.canParse(webhook))) {
    throw refuse(`${named} must be a URL that starts with https:// or http://.`);
  }
  if (email && webhook) throw refuse(`email and ${named} are both set, but a notice goes one way. Keep one.`);
  return { email, webhook, attempts };
}
