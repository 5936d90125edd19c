export interface ClusterSection {
  cluster?: {
    /** With no password. `AGENT_SKILLS_REDIS_URL` may have one, and comes first. */
    redis?: string;
    s3?: { url?: string; region?: string };
    namespace?: string;
    timeout?: string;
    lease?: string;
    patience?: string;
    keep_results?: string;
    max_queued?: number;
    cache_bytes?: number;
    artifact_bytes?: number;
    worker?: { concurrency?: number; drain?: string };
  };
}
