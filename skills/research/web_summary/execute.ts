import { SkillError } from "@skills/core";
import { allowListOf, explainRefusal } from "./allow-list.js";
import type { Context, Input, Output } from "./dist/types.js";

export default async function execute(context: Context, input: Input): Promise<Output> {
  const domains = allowListOf(context.config);
  // As an input, the list is part of the page's cache key, so a copy fetched under a wider one is never found.
  const fetched = await context
    .run("web_fetch_article", { url: input.url, allow_domains: domains })
    .catch((error) => Promise.reject(error instanceof SkillError ? explainRefusal(error, domains) : error));
  const { url, title, content } = fetched.output;
  const { summary, key_points, truncated } = (await context.run("summarize_content", { title, content })).output;
  return { url, title, summary, key_points, truncated };
}
