import type { ClientCapabilities, ElicitRequestFormParams } from "@modelcontextprotocol/server";
import type { ApprovalRequest, PendingApproval } from "@skills/core";

/** A bare `elicitation: {}` means forms. */
export function canAsk(capabilities: ClientCapabilities | undefined): boolean {
  const elicitation = capabilities?.elicitation;
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}

export function formOf(question: PendingApproval | ApprovalRequest): ElicitRequestFormParams {
  const { skill, version, input, safety_tags, reason } = question;
  // A model wrote the input, so what could hide or reorder text on the screen is spelled out.
  const shown = JSON.stringify(input, null, 2).replace(
    /[\u007f-\u009f\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return {
    mode: "form",
    message: `${reason ? `${reason}\n` : ""}${skill}@${version} (${safety_tags.join(", ")}) wants to run with:\n${shown}`,
    requestedSchema: {
      type: "object",
      properties: { approve: { type: "boolean", title: `Run ${skill}`, default: true } },
    },
  };
}

/** Accepting the form approves, unless its box was cleared. */
export function approves({ action, content }: { action: string; content?: Record<string, unknown> }): boolean {
  return action === "accept" && (content?.approve === undefined || content.approve === true);
}
