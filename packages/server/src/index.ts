export type { Handler, RequestContext } from "./exchange.js";
export type { Authenticate, GuardOptions } from "./guards/options.js";
export { listen, type Listening, type ListenOptions } from "./listen.js";
export type { Job, JobStatus, Runner, SubmitOptions } from "./runner.js";
