name: research_note
version: 1.0.0
domain: research
description: |
  Use when the request gives the URL of an article or web page and wants a research note, notes, a summary or its key
  points. It fetches and reads the page itself. Returns a finished Markdown note with a one-line summary, three key
  points and three follow-up questions. Do not use without a URL, or when the page's full text is wanted.
tags: [research, note, summary, web, takeaways, study, 要点]
examples:
  - Make a research note from https://example.org/posts/green-tea
  - https://example.org/news/42 please write up reading notes on this link
  - Summarize this article https://example.org/blog/launch
  - https://example.org/posts/green-tea 帮我整理一份研究笔记
  - 总结一下这个网页的内容 https://example.org/news/42
  - 把这篇文章做成读书笔记，写个摘要 https://example.org/blog/launch
instruction: Works with no model, with a summary made of the page's own sentences that is marked degraded.
safety_tags: [network]
timeout: 10m
parameters:
  url:
    type: string
    description: The page's full URL, with http:// or https://
    example: https://example.org/posts/green-tea
    minLength: 1
    maxLength: 8192
output:
  type: string
  description: The note in Markdown
steps:
  - id: article
    skill: web_fetch_article
    with: {url: {$from: inputs.url}}
  - id: summary
    skill: summarize_content
    with: {title: {$from: article.title}, content: {$from: article.content}}
  - id: note
    skill: build_research_note
    with:
      title: {$from: article.title}
      summary: {$from: summary}
      url: {$from: article.url}
      author: {$from: article.author}
      published: {$from: article.published}
      site: {$from: article.site}
answer: {$from: note}
