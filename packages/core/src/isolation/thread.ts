// The entry of an isolated skill's process, and of the thread inside it.
import { isMainThread } from "node:worker_threads";

await (isMainThread ? import("./relay.js") : import("./guest.js"));
