import type { Listing } from "@skills/core";
import manifest from "../../package.json" with { type: "json" };
import { sorted, visibleSkills } from "../api/catalogue.js";
import type { Visit } from "../api/options.js";
import { jsonTextReply, type Reply } from "../exchange.js";
import { entriesOf, membersOf } from "./contracts.js";
import { PARAMETERS, PATHS, RESPONSES } from "./operations.js";
import { SCHEMAS } from "./schemas.js";

const documents = new WeakMap<readonly Listing[], { root: string; bytes: Uint8Array }>();

export async function serveDocument(visit: Visit): Promise<Reply> {
  const { root } = visit;
  const listings = await visibleSkills(visit);
  if (documents.get(listings)?.root !== root) documents.set(listings, { root, bytes: documentOf(listings, root) });
  return jsonTextReply(200, documents.get(listings)!.bytes);
}

/** Joined from texts that are kept for each skill, since every caller may see a different set of thousands. */
function documentOf(listings: readonly Listing[], root: string): Uint8Array {
  const skills = sorted(listings).map(entriesOf);
  const head = membersOf({
    openapi: "3.1.0",
    info: { title: "Skills", version: manifest.version },
    servers: [{ url: root || "/" }],
    // The empty choice is for a server on loopback, or one whose hook reads something else.
    security: [{ bearer: [] }, {}],
  });
  const shared = membersOf({
    securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
    parameters: PARAMETERS,
    responses: RESPONSES,
  });
  const paths = [membersOf(PATHS), ...skills.map(({ path }) => path)].join();
  const schemas = [membersOf(SCHEMAS), ...skills.map((skill) => skill.schemas)].join();
  return Buffer.from(`{${head},"paths":{${paths}},"components":{${shared},"schemas":{${schemas}}}}`);
}
