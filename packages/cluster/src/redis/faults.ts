import { SkillError } from "@skills/core";

/** Replies of a server that is starting, failing over or busy. */
const PASSING = /^(LOADING|READONLY|BUSY|MASTERDOWN|TRYAGAIN)$/;
const FIXES: Record<string, string> = {
  OOM: "It is out of memory. Raise maxmemory, add workers, or keep results for a shorter time.",
  MISCONF: "It cannot write to its disk. Free some space.",
};

export function unavailable(why: string): SkillError {
  const fix = "Check that it runs, and the cluster's redis setting (or AGENT_SKILLS_REDIS_URL).";
  return new SkillError("cluster_unavailable", `Redis cannot be reached (${why}). ${fix}`, { retryable: true });
}

/** Keeps neither the client's error nor its words: they hold the address, and the command with its password or data. */
export function redisFault(thrown: unknown): SkillError {
  if (thrown instanceof SkillError) return thrown;
  const { name, code, message = "" } = Object(thrown);
  if (name !== "ReplyError") return unavailable(code ?? (/timeout/i.test(message) ? "no answer" : "connection closed"));
  const reply = /^[A-Z]*/.exec(message)![0];
  if (PASSING.test(reply)) return unavailable(reply);
  if (/^(WRONGPASS|NOAUTH|NOPERM)$/.test(reply) || /^ERR (AUTH|ACL)/.test(message)) {
    return unfit(`refused the user or the password (${reply}). Check AGENT_SKILLS_REDIS_URL`);
  }
  const why = FIXES[reply] ?? message.replace(/,? with args.*| script: .*/s, "");
  return new SkillError("storage_error", `Redis refused a command (${reply}). ${why}`, { retryable: reply in FIXES });
}

/** Throws for a server that would lose work. Gives a warning for one that might. */
export function checkServer(info: string): string | undefined {
  const field = (name: string): string | undefined => new RegExp(`^${name}:(.*?)\\r?$`, "m").exec(info)?.[1];
  const [version, policy = "noeviction"] = [field("redis_version"), field("maxmemory_policy")];
  if (parseInt(version!) < 7) throw unfit(`is version ${version}. Use Redis 7 or newer, or Valkey`);
  if (field("cluster_enabled") === "1") throw unfit("is in cluster mode. Use one primary, with any replicas");
  if (policy !== "noeviction") {
    throw unfit(`has maxmemory-policy ${policy}, which would drop accepted runs. Set it to noeviction`);
  }
  if (field("aof_enabled") !== "0") return undefined;
  return "Redis has appendonly off, so a restart loses accepted runs and notices, and may repeat a side effect.";
}

function unfit(what: string): SkillError {
  return new SkillError("invalid_settings", `Redis ${what}.`, { acted: false });
}
