import type { MessagePort } from "node:worker_threads";
import type { Manifest } from "../manifest/manifest.js";
import type { Use } from "./uses.js";
import type { Packed } from "./wire.js";

/** What an isolated skill's process starts with. */
export interface Start {
  /** The entry of the process and of the guest inside it. */
  file: string;
  manifest: Pick<Manifest, "fallback">;
  /** A source file's path, or a built file's URL. */
  module: string;
}

export interface GuestData extends Omit<Start, "file"> {
  /** Where a blocking call is answered, and the flag that is raised when it has been. */
  replies: MessagePort;
  replied: Int32Array;
}

/** What the host asks of the guest. */
export type Order = "load" | "ping" | "cleanup" | Use;

/** The host's request, which is answered by a notice. */
export interface Ordered {
  type: "order";
  id: number;
  order: Order;
  args: Packed;
}

/** The guest's request, which blocks it until the reply. A `wellKnown` key names a symbol, such as `iterator`. */
export type Request =
  | { type: "reach"; ref: number; key?: string; wellKnown?: boolean; args?: Packed }
  | { type: "print"; stream: "stdout" | "stderr"; chunk: string | Uint8Array }
  | { type: "log"; level: "log" | "error"; text: string };

export interface Reply {
  type: "reply";
  ok: boolean;
  value: Packed;
}

/** The guest is gone, or must go. `what` reads on from the skill's name. */
export interface Ending {
  type: "ended";
  what: string;
}
