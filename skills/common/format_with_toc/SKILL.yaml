name: format_with_toc
version: 1.0.0
domain: common
description: |
  Use when a Markdown text needs a table of contents, or its old one needs updating. Returns the whole text with a
  linked contents list whose anchors work on GitHub. Do not use to write or summarize a text, or to list a folder.
tags: [markdown, toc, table of contents, headings, index, outline, sections, navigation, 目录, 大纲, 章节, 导航, 索引]
examples:
  - Add a table of contents to this Markdown
  - Update the TOC in this README text
  - 给这篇 Markdown 加上目录
  - 根据标题重新生成文档目录
instruction: |
  The list goes after a <!-- toc --> line, or under a heading such as Contents or 目录 that has no other text, or else
  before the first section. An old list in that place is replaced. A text with no sections comes back as it is.
  At most 2,000,000 characters. It has no settings.
safety_tags: []
inputs:
  type: object
  properties:
    markdown:
      type: string
      maxLength: 2000000
      description: The whole text
      example: "# Tea\n\n## Brewing\n\n## Storing\n"
    depth: {type: integer, minimum: 1, maximum: 6, default: 3, description: How many levels the list has, example: 2}
    title:
      type: string
      maxLength: 100
      description: The heading of a new list. Leave it out for Contents, or 目录 in a Chinese text
      example: On this page
  required: [markdown]
output:
  type: string
  description: The text with its contents list
