import { SkillError } from "@skills/core";
import type { Endpoint, Handler, Incoming, Reply } from "../exchange.js";
import { errorReply, tooLarge } from "../failures.js";
import type { Guarded } from "../guards/guard.js";

const endpoints = new WeakMap<Handler, Endpoint>();

/** The web form of an endpoint. The guards find the endpoint again, and skip the conversion. */
export function handlerOf(endpoint: Endpoint): Handler {
  const handler: Handler = async (request, context) => {
    // A framework's own second argument has no `caller`, so mounting this by mistake serves nobody.
    if (!("caller" in Object(context))) {
      return toResponse(errorReply(new SkillError("internal_error", "This API has no guards. Mount createHandler.")));
    }
    const incoming = fromRequest(request);
    return toResponse(await endpoint.answer(incoming, await incoming.read(Infinity), context));
  };
  endpoints.set(handler, endpoint);
  return handler;
}

export function endpointOf(handler: Handler): Endpoint {
  return (
    endpoints.get(handler) ?? {
      answer: async (incoming, body, context) => fromResponse(await handler(incoming.toRequest(body), context)),
    }
  );
}

export function serveWeb(guarded: Guarded, request: Request): Promise<Response> {
  return new Promise((resolve) => {
    void guarded(fromRequest(request), async (reply) => {
      const { body } = reply;
      const wanted = request.method !== "HEAD";
      if (!(body instanceof ReadableStream)) return resolve(toResponse(reply, wanted ? body : null));
      const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
      resolve(toResponse(reply, wanted ? readable : null));
      // The pipe ends when the stream does, which is when the request gives up its place. The reader sees any error.
      await (wanted ? body.pipeTo(writable, { signal: request.signal }) : body.cancel()).catch(() => {});
    });
  });
}

function fromRequest(request: Request): Incoming {
  const { method, url, headers, signal } = request;
  return {
    method,
    url: new URL(url),
    mountPath: "",
    signal,
    header: (name) => headers.get(name) ?? undefined,
    async read(maxBytes) {
      const chunks: Uint8Array[] = [];
      let size = 0;
      // Some hosts close the connection when a body is cancelled, and the client would never see the 413.
      for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
        if ((size += chunk.length) > maxBytes) throw tooLarge(maxBytes);
        chunks.push(chunk);
      }
      return Buffer.concat(chunks);
    },
    toRequest: (body) => (body?.length ? new Request(url, { method, headers, signal, body }) : request),
  };
}

function fromResponse({ status, headers, body }: Response): Reply {
  const cookies = headers.getSetCookie();
  return {
    status,
    headers: { ...Object.fromEntries(headers), ...(cookies.length > 0 && { "set-cookie": cookies }) },
    body: body ?? undefined,
  };
}

function toResponse({ status, headers, body: own }: Reply, body: Reply["body"] | null = own): Response {
  const pairs = Object.entries(headers).flatMap(([name, values]) => [values].flat().map((value) => [name, value]));
  return new Response(body, { status, headers: pairs });
}
