// The entry of an isolated skill's process, whose main thread is the relay and whose worker is the guest.
import { isMainThread } from "node:worker_threads";

await (isMainThread ? import("./relay.js") : import("./guest.js"));
