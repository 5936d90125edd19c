import type { ServerContext } from "@modelcontextprotocol/server";
import type { RunEvent } from "@skills/core";

/** Clients give up after a minute with no progress, and one step may take longer. */
const HEARTBEAT = 10_000;

export interface Progress {
  onEvent(event: RunEvent): void;
  stop(): void;
}

/** Tells the client of each step, if it asked. */
export function progressFor({ mcpReq }: ServerContext): Progress | undefined {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  const skills = new Map<number | undefined, string>();
  let progress = 0;

  function say(message: string): void {
    const params = { progressToken, progress: ++progress, message };
    // A client that has gone needs no news, and its run is cancelled.
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
  }
  const heartbeat = setInterval(() => say("Still running"), HEARTBEAT);
  return {
    onEvent(event) {
      if (event.type === "step.start") {
        skills.set(event.step, event.skill);
        say(`Running ${event.skill}`);
      } else if (event.type === "fallback") {
        say(`${skills.get(event.step) ?? "The run"} falls back to ${event.fallback}`);
      } else if (event.type === "step.end" && event.step > 1 && !event.error) {
        // The end of the first step is the result itself.
        say(`Finished ${skills.get(event.step)}`);
      }
    },
    stop: () => clearInterval(heartbeat),
  };
}
