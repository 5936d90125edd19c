import { defineTool, type Tool } from "@skills/core";
import type { Http, HttpOptions } from "./types.js";

export type { Http, HttpOptions, HttpResponse, RequestOptions } from "./types.js";

declare module "@skills/core" {
  interface Tools {
    http: Http;
  }
}

/** A client to use directly, and a tool that gives each skill call a client that stops with that call. */
export function createHttp(options: HttpOptions = {}): Http & Tool<Http> {
  const bind = (callSignal?: AbortSignal): Http => ({
    async request(url, request = {}) {
      const { send } = await import("./send.js");
      return send(url, request, options, callSignal);
    },
  });
  return { ...bind(), ...defineTool({ safety_tags: ["network"], create: ({ signal }) => bind(signal) }) };
}

export default createHttp;
