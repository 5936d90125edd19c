import type { Model } from "@skills/core";
import { createEndpoint } from "./endpoint.js";
import { withFallback } from "./fallback.js";
import { createOutlet } from "./outlet.js";
import type { Settings } from "./settings.js";

export function createChat(settings: Settings): Model["chat"] {
  const first = createEndpoint(settings);
  const ask = settings.fallback ? withFallback(first, createEndpoint(settings.fallback)) : first.ask;
  return ({ onText, ...request }) => ask({ request, outlet: onText && createOutlet(onText) });
}
