name: extract_summary
version: 1.0.0
domain: research
description: |
  Use to digest or compare several sources at once: search hits, URLs, local files or texts. It reads them itself.
  Returns a short summary and topic tags for each, and the themes that they share, with the sources of each theme.
  Do not use for a single page or text, or to find the sources.
tags: [themes, topics, compare, digest, multiple sources, contrast, synthesize, differences, 对比, 比较, 综合, 异同, 共同点, 多篇, 几篇]
examples:
  - Go through these search results and tell me the common themes
  - Compare these three articles and tag each by topic
  - What do q1.pdf, q2.pdf and q3.pdf have in common?
  - 汇总这些搜索结果，归纳共同主题
  - 给这几份资料分别写摘要并打上主题标签
  - Where do all of these papers agree, and where do they differ?
instruction: |
  It takes up to 20 sources, and calls the model once for each and once for the themes. Of a long source it reads
  the 12,000 characters that matter most. A source that cannot be read is listed in skipped, or stands on its snippet,
  and the result is marked degraded; only if none can be read does it fail. A theme has at least two sources.
  With no model, summaries are the sources' own sentences and themes are their shared phrases, marked degraded.
safety_tags: []
dependencies: [model, web_fetch_article, read_document, summarize_content]
timeout: 30m
inputs:
  type: object
  properties:
    sources:
      type: array
      description: >-
        The output of web_search, or the results of file_search, as it is. Or a list in which each item is a URL,
        a file's path, a text, or an object with one of them.
      example: [https://example.org/posts/green-tea, notes/tea.md]
      maxItems: 20
      items:
        type: [string, object]
        properties:
          title: {type: string}
          link: {type: string, description: A URL}
          path: {type: string, description: A local file}
          text: {type: string, description: "The whole text, if you have it"}
          snippet: {type: string, description: A part of the text}
        # So that what other skills return fits as it is, with url, content, name or passage.
        additionalProperties: true
    snippets_only:
      type: boolean
      default: false
      description: Where a source has a snippet, use that and do not read the page or file. It is faster and shallower.
      example: false
  required: [sources]
output:
  type: object
  properties:
    sources:
      type: array
      items:
        type: object
        properties:
          id: {type: integer, description: "Its place in the input, from 1"}
          title: {type: string}
          link: {type: string, description: "Its URL or path, unless it is a bare text"}
          summary: {type: string}
          tags: {type: array, items: {type: string}, maxItems: 5}
          basis: {type: string, enum: [page, file, text, snippet], description: What was read}
          truncated: {type: boolean, description: Whether it was so long that only parts were read}
        required: [id, title, summary, tags, basis, truncated]
    themes:
      type: array
      maxItems: 5
      items:
        type: object
        properties:
          theme: {type: string}
          sources: {type: array, items: {type: integer}, minItems: 2, description: The ids of its sources}
        required: [theme, sources]
    skipped:
      type: array
      description: The sources that could not be read, or that repeat another
      items:
        type: object
        properties:
          id: {type: integer}
          link: {type: string}
          reason: {type: string}
        required: [id, reason]
  required: [sources, themes, skipped]
