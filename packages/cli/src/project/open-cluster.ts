import { createRequire } from "node:module";
import { resolve } from "node:path";
import type { Cluster, ClusterOptions } from "@skills/cluster";
import { type Duration, SkillError } from "@skills/core";
import { messageOf } from "@skills/core/internal";
import { installedFolder } from "@skills/core/tooling";
import { closeAtEnd } from "../closing.js";
import { noteWarning } from "../print/problems.js";
import type { Settings } from "../settings/fields.js";

const PACKAGE = "@skills/cluster";
let opened: Cluster | undefined;

/** The cluster that the settings or the environment name, if any. A command has one, which closes when it ends. */
export function openCluster(settings: Settings): Cluster | undefined {
  if (opened || !(settings.cluster || process.env.AGENT_SKILLS_REDIS_URL)) return opened;
  const options = optionsOf(settings);
  // The user's own copy: the command line does not bring its clients to those who never scale out.
  if (!installedFolder(PACKAGE, resolve())) {
    const cause = settings.cluster ? "The settings have a cluster section" : "AGENT_SKILLS_REDIS_URL is set";
    throw new SkillError(
      "missing_dependency",
      `${cause}, which needs ${PACKAGE}. Install it here: pnpm add ${PACKAGE}`,
    );
  }
  const { createCluster } = createRequire(resolve("package.json"))(PACKAGE) as typeof import("@skills/cluster");
  const cluster = (opened = createCluster(options));
  closeAtEnd(async () => {
    opened = undefined;
    await cluster.close().catch((error) => noteWarning(`A trace may be lost. ${messageOf(error)}`));
  });
  return cluster;
}

function optionsOf({ cluster = {}, traces }: Settings): ClusterOptions {
  const { redis, s3, namespace } = cluster;
  if (/:[^/].*@|:\/\/.*:.*@/.test(redis ?? "")) {
    const fix = "Put the whole URL in AGENT_SKILLS_REDIS_URL, and remove it from the settings.";
    throw new SkillError("invalid_settings", `cluster.redis has a password, which must not be in a file. ${fix}`);
  }
  const { env } = process;
  return {
    redis: env.AGENT_SKILLS_REDIS_URL || redis,
    s3: s3 && { url: env.AGENT_SKILLS_S3_URL || s3.url, region: s3.region },
    namespace,
    timeout: cluster.timeout as Duration,
    lease: cluster.lease as Duration,
    patience: cluster.patience as Duration,
    keepResults: cluster.keep_results as Duration,
    keepTraces: traces?.max_age as Duration,
    maxQueued: cluster.max_queued,
    cacheBytes: cluster.cache_bytes,
    artifactBytes: cluster.artifact_bytes,
  };
}
