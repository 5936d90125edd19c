import { SkillError } from "@skills/core";
import { createHttp } from "@skills/http";
import type { Channel } from "./channel.js";

const NEVER_CONNECTED = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN"];

export function webhookChannel(url: URL): Channel {
  // The user chose this host, so it may be private. A redirect could turn the POST into a GET, and lose the notice.
  const http = createHttp({ allowHosts: [url.host], maxRedirects: 0 });
  return {
    name: `webhook (${url.host})`,
    async send(delivery) {
      const json = { ...delivery, remarks: undefined };
      await http.request(url, { json, headers: { "idempotency-key": json.id } }).catch((error: SkillError) => {
        const status = Number(error.details?.status);
        // The notice arrived, whatever is wrong with the body of the reply.
        if (status < 300) return;
        // The path of a webhook is often its secret.
        const message = error.message.replaceAll(`${url.origin}${url.pathname}`.slice(0, 200), url.origin);
        const refused = status < 500 || status === 503 || NEVER_CONNECTED.includes(Object(error.cause).code);
        const moved = `${url.origin} answered with a redirect (${status}). Set the webhook to the final address.`;
        throw new SkillError(error.code, status < 400 ? moved : message, { acted: !refused });
      });
    },
  };
}
