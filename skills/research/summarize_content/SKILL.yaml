name: summarize_content
version: 1.0.0
domain: research
description: |
  Use when you already have a text and need its gist. Returns a one-line summary, three key points and three
  follow-up questions, in the text's language. Do not use when the request gives a URL instead of the text.
tags: [summary, text, key points, gist, condense, shorten, main idea, passage, pasted, 概括, 摘要, 精简, 大意, 段落]
examples:
  - Summarize this text
  - Give me the key points of the passage below
  - 总结一下这段文字
  - 提炼这篇文章的要点
  - The following is too long. What does it say, in short?
  - 下面这些话主要说了什么，简单归纳一下
instruction: With no model, or an unusable reply, it picks the text's own sentences and marks the result degraded.
safety_tags: []
dependencies: [model]
timeout: 5m
fallback:
  - source: extractive
inputs:
  type: object
  properties:
    title: {type: string, description: The text's title, example: Night buses return to Eastmere}
    content:
      type: string
      minLength: 1
      description: The full text
      example: >-
        Eastmere will run night buses again from March, six years after the service was cut. Three routes will link
        the hospital, the port and the university every half hour. A levy on city-centre parking will pay for the
        night buses. The council will review passenger numbers after one year.
    keywords:
      type: array
      items: {type: string, maxLength: 100}
      maxItems: 50
      description: Subjects to give most weight to
  required: [title, content]
output:
  type: object
  properties:
    summary: {type: string, description: The main point in one line}
    key_points:
      type: array
      items: {type: string}
      minItems: 1
      maxItems: 3
      description: Three, unless the text has fewer sentences
    questions: {type: array, items: {type: string}, minItems: 3, maxItems: 3, description: Follow-up questions}
    topics: {type: array, items: {type: string}, maxItems: 5, description: "Its main subjects in its own words, best first"}
    language: {type: string, description: "The text's language, such as en, zh, zh-Hant or ja"}
    truncated: {type: boolean, description: "Whether the text was over 12,000 characters and only parts were read"}
  required: [summary, key_points, questions, topics, language, truncated]
