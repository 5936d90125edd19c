export { type Contents, contentsOf, type Held } from "./contents.js";
export type { Divergence } from "./player.js";
export type { Recording } from "./recording.js";
export { recordingOf } from "./recording-of.js";
export { type Replay, replay, type ReplayOptions } from "./replay.js";
