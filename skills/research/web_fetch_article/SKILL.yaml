name: web_fetch_article
version: 1.0.0
domain: research
description: |
  Use when you have the URL of a web page and need its text. Returns the title and the main text, without menus,
  advertisements or comments, and the author, date, site and language where the page declares them.
  Do not use without a URL, for PDFs or local files, or for pages that need a login. It does not condense or analyse.
tags: [web, fetch, article, text, scrape, download, body, verbatim, 全文, 爬取, 下载]
examples:
  - Get the text of https://example.org/posts/green-tea
  - Fetch this page https://example.org/news/42 and show me the full article
  - Extract the main content from https://example.org/blog/launch
  - 抓取 https://example.org/news/42 的正文
  - https://example.org/posts/green-tea 提取这个网页的原文和标题
instruction: |
  Private and loopback hosts are refused unless AGENT_SKILLS_ALLOW_HOSTS lists them. Scripts are not run.
  Besides the http tool's errors, it throws unsupported_content, empty_content and page_too_complex.
safety_tags: [network]
dependencies: [http]
timeout: 20s
fallback:
  - retry: 1
  - cache: 24h
inputs:
  type: object
  properties:
    url:
      type: string
      description: The page's full URL, with http:// or https://
      example: https://example.org/posts/green-tea
      minLength: 1
      maxLength: 8192
    allow_domains:
      type: array
      items: {type: string}
      minItems: 1
      description: Refuse any other domain, also after a redirect. Leave it out unless the user sets such a limit.
      example: [example.org]
  required: [url]
output:
  type: object
  properties:
    url: {type: string, description: "The final URL, after redirects"}
    title: {type: string}
    content:
      type: string
      description: The main text. A blank line separates paragraphs, and a heading is a paragraph that starts with "## ".
    author: {type: string}
    published: {type: string, description: "As the page declares it, usually in ISO 8601"}
    site: {type: string}
    language: {type: string, description: "As the page declares it, such as en or zh-CN"}
  required: [url, title, content]
