import manifest from "../../package.json" with { type: "json" };

/** How we introduce ourselves, as a server and as a client. */
export const IDENTITY = { name: "agent-skills", version: manifest.version };

/** The key in a result's `_meta` for what MCP has no field for: `traceId`, `degraded`, `warnings` and `error`. */
export const RUN_META = "agent-skills/run";

/** The field that repeats `degraded` inside structured content. */
export const DEGRADED_FIELD = "_degraded";

/** Bytes of one message on stdio. A result holds its output twice, as text and as data. */
export const LARGEST_MESSAGE = 160_000_000;
