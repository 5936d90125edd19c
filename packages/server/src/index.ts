export type { JobStatus, RunJob, SubmitOptions } from "@skills/agent/internal";
export { type Api, createApi } from "./api/create-api.js";
export type { ApiOptions } from "./api/options.js";
export type { Handler, RequestContext } from "./exchange.js";
export type { Authenticate, GuardOptions } from "./guards/options.js";
export { listen, type Listening, type ListenOptions } from "./listen.js";
export { createHandler, type MountedApi } from "./mount.js";
export type { Runner } from "./runner.js";
