name: read_document
version: 1.0.0
domain: office
description: |
  Use when you have the path of one local document (PDF, Word, Excel, Markdown, text) and need its text. Returns the
  text, with the file's name, size and modified time. Do not use without a path, or for a URL. It does not condense.
tags: [files, read, open, document, local, view, display, contents, 查看, 显示, 全文]
examples:
  - Read notes/kickoff.docx
  - Open contract.pdf and show me its text
  - 读取 周报/第12周.md 的内容
  - 打开 预算.xlsx 看看里面写了什么
  - What is written in plan.txt?
  - 说明书.pdf 和 方案.docx 里说了什么
instruction: |
  It reads only inside the folders in AGENT_SKILLS_FILE_ROOTS, or the working folder, and never a hidden or ignored
  file. The files tool sets the limits on size. It returns the first million characters, and says if there were more.
safety_tags: [reads_files]
dependencies: [files]
timeout: 2m
parameters:
  path:
    type: string
    description: "The file's path, absolute or from the working folder, or its file: URL"
    example: notes/kickoff.docx
    minLength: 1
    maxLength: 8192
output:
  type: object
  properties:
    path: {type: string, description: The absolute path}
    name: {type: string}
    size: {type: integer, description: In bytes}
    modified: {type: string, description: "ISO 8601, in UTC"}
    text: {type: string}
    truncated: {type: boolean, description: Whether the text goes on past its first million characters}
  required: [path, name, size, modified, text, truncated]
