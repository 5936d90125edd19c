name: build_research_note
version: 1.0.0
domain: research
description: |
  Use when you already have the output of summarize_content and need it laid out as Markdown. Returns the note as
  text. Do not use for a URL or for text that has not been summarized.
tags: [markdown, format, layout, render, template, 格式, 模板]
examples:
  - Lay out this summary as Markdown
  - Format these key points and questions as a note
  - 把这份摘要排成 Markdown
  - 把已有的要点和问题排版成笔记
instruction: With a model, the small one polishes the wording. A polish that changes a fact is refused.
safety_tags: []
dependencies: [model]
timeout: 3m
fallback:
  - source: unpolished
inputs:
  type: object
  properties:
    title: {type: string, description: The note's title, example: Night buses return to Eastmere}
    summary:
      type: object
      description: The whole output of summarize_content
      properties:
        summary: {type: string}
        key_points: {type: array, items: {type: string}}
        questions: {type: array, items: {type: string}}
        language: {type: string}
        truncated: {type: boolean}
      required: [summary, key_points, questions, language, truncated]
      # A later summarize_content may add fields.
      additionalProperties: true
      example:
        summary: Eastmere will run night buses again from March.
        key_points: [Three routes will run every half hour., A parking levy will pay for them., A review follows after one year.]
        questions: ["What will a ticket cost?", "Who will drive the buses?", "Why was the service cut?"]
        language: en
        truncated: false
    url: {type: string, description: Where the text came from}
    author: {type: string, description: Who wrote the text}
    published: {type: string, description: When the text was published}
    site: {type: string, description: The name of the publication}
  required: [title, summary]
output:
  type: string
  description: The note in Markdown
