import type { IncomingMessage, ServerResponse } from "node:http";
import { type Api, createApi } from "./api/create-api.js";
import type { ApiOptions } from "./api/options.js";
import { createGuard } from "./guards/guard.js";
import type { GuardOptions } from "./guards/options.js";
import { serveNode } from "./transport/node.js";
import { endpointOf, serveWeb } from "./transport/web.js";

export interface MountedApi extends Pick<Api, "prepare" | "flush"> {
  /** For Next.js, Hono and any other host of web-standard handlers. */
  (request: Request): Promise<Response>;
  /** For Express and node:http. */
  node(request: IncomingMessage, response: ServerResponse): Promise<void>;
}

/** The API behind its guards, for a server of your own. It cannot see who can reach that, so it needs credentials. */
export function createHandler(options: ApiOptions & GuardOptions): MountedApi {
  const api = createApi(options);
  const guarded = createGuard(endpointOf(api), options, { exposure: "A mounted API may be open to other machines" });
  return Object.assign((request: Request) => serveWeb(guarded, request), {
    node: (request: IncomingMessage, response: ServerResponse) => serveNode(guarded, request, response),
    prepare: api.prepare,
    flush: api.flush,
  });
}
