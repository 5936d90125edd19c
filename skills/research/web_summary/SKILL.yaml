name: web_summary
version: 1.0.0
domain: research
description: |
  Use for a quick TL;DR of one URL on a site that the user has approved (the allow-list). Any other site is refused.
  Returns the title, the gist in one line, and three key points.
  Do not use for several sources, or when a research note or the full text is wanted.
tags: [web, tldr, gist, allow-list, brief, quick, 简要, 一句话]
examples:
  - TL;DR of https://example.org/posts/green-tea
  - The gist of https://example.org/news/42 in one line, from approved sites only
  - 用一句话概括白名单网站上的 https://example.org/news/42
  - https://example.org/blog/launch 太长不看，说个大意
instruction: |
  It fetches only from the domains, and their subdomains, in the setting allow_domains, or else in the comma-separated
  AGENT_SKILLS_SUMMARY_DOMAINS. That holds for every redirect too. With neither, it refuses every URL.
  A private host must also be in AGENT_SKILLS_ALLOW_HOSTS.
  While a site is down, it uses a copy up to a day old that was fetched under the same list.
  With no model, the summary is made of the page's own sentences. Both are marked degraded.
safety_tags: [network]
dependencies: [web_fetch_article, summarize_content]
timeout: 10m
parameters:
  url:
    type: string
    description: The page's full URL, with http:// or https://
    example: https://example.org/posts/green-tea
    minLength: 1
    maxLength: 8192
output:
  type: object
  properties:
    url: {type: string, description: "The final URL, after redirects"}
    title: {type: string}
    summary: {type: string, description: "The main point in one line, in the page's language"}
    key_points: {type: array, items: {type: string}, maxItems: 3}
    truncated: {type: boolean, description: Whether the page was so long that only parts were read}
  required: [url, title, summary, key_points, truncated]
