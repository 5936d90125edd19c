import { SkillError } from "@skills/core";
import type { Context } from "./dist/types.js";

const WHERE = "config.web_summary.allow_domains in agent-skills.yaml, or AGENT_SKILLS_SUMMARY_DOMAINS";
/** A name or an address alone. With a path or a port, an entry would look narrower than it is. */
const DOMAIN = /^(?:\*?\.)?(?:[\p{L}\p{M}\p{N}_-]+(?:\.|$))+$/u;

/** Never empty. The http tool does the matching, so that it holds for each redirect. */
export function allowListOf({ allow_domains: setting, ...others }: Context["config"]): string[] {
  const [unknown] = Object.keys(others);
  if (unknown)
    throw new SkillError("invalid_settings", `web_summary has no setting ${unknown}. Its only one is allow_domains.`);

  const given = [setting ?? process.env.AGENT_SKILLS_SUMMARY_DOMAINS ?? []].flat();
  const domains = given.flatMap((entry) => (typeof entry === "string" ? (entry.match(/[^\s,，]+/g) ?? []) : [entry]));
  if (domains.length === 0) {
    const message = `web_summary has no allowed domains, so it fetches nothing. List some, such as example.org, in ${WHERE}.`;
    throw new SkillError("permission_denied", message);
  }
  return domains.map((domain) => {
    if (typeof domain === "string" && DOMAIN.test(domain)) return domain;
    const fix = "Write it like example.org, with no scheme, port or path.";
    throw new SkillError("invalid_settings", `${JSON.stringify(domain)} in ${WHERE} is not a domain. ${fix}`);
  });
}

/** The http tool's refusal names its own option, which is not the one to change here. */
export function explainRefusal(error: SkillError, domains: readonly string[]): SkillError {
  if (error.details?.setBy !== "request") return error;
  const { host } = error.details;
  const message = `The link leads to ${host}, which is not an allowed domain. If you trust it, add it to ${WHERE}. Allowed now: ${domains.join(", ")}.`;
  return new SkillError("permission_denied", message, { details: { host }, cause: error });
}
