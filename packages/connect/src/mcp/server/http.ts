import { createMcpHandler, isLegacyRequest } from "@modelcontextprotocol/server";
import type { Caller } from "@skills/core";
import { callerId, LIMITS } from "@skills/core/internal";
import type { McpHandler, McpOptions } from "./options.js";
import { createService } from "./service.js";
import { createSessions } from "./sessions.js";

export function createHandler(options: McpOptions): McpHandler {
  const service = createService(options, ({ http }) => http?.authInfo?.extra?.caller as Caller | undefined);
  // The host's own limit comes first. This one only keeps the SDK's 4 MB from undercutting it.
  const maxRequestBodySize = LIMITS.valueSize;
  const sessions = createSessions(() => service.open("legacy"), maxRequestBodySize);
  const stateless = createMcpHandler(() => service.open("modern"), {
    legacy: "reject",
    maxRequestBodySize,
    onerror: options.onError,
  });

  return {
    async fetch(request, { caller } = {}) {
      const authInfo = { token: "", clientId: callerId(caller) ?? "", scopes: [], extra: { caller } };
      const legacy = await isLegacyRequest(request, undefined, { maxRequestBodySize });
      return legacy ? sessions.fetch(request, authInfo) : stateless.fetch(request, { authInfo });
    },
    async close() {
      await Promise.all([sessions.close(), stateless.close()]);
      await service.settled();
    },
  };
}
