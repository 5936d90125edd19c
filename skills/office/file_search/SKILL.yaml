name: file_search
version: 1.0.0
domain: office
description: |
  Use to find the user's own local documents (PDF, Word, Excel, Markdown, text) by name, folder or content. Returns up
  to 20 files, best first, each with its path, size, modified time and the matching passage, and whether there are more.
  Do not use for the web, for source code, or to change, move or delete files.
tags: [files, search, documents, local, notes, locate, saved, stored, computer, disk, 查找, 保存, 存放, 电脑, 文件夹]
examples:
  - Find my notes on project X
  - Which of my PDFs mentions the termination clause?
  - Where is the spreadsheet with the travel budget?
  - 找一下项目X的会议纪要
  - 在本地文档里搜索包含报销流程的文件
  - I stored the insurance policy somewhere and cannot find it
  - 那份保单我放在哪里了
instruction: |
  It searches the folders in AGENT_SKILLS_FILE_ROOTS, or the working folder, and never hidden or ignored files.
  The files tool sets the limits: 100,000 documents, and 50 MiB or 2,000 pages each. Scans need OCR first.
  The first search extracts and caches the text. After the setting read_seconds (default and most: 240) it matches
  unread files by name and path only, marks the result as degraded, and the next search reads on.
safety_tags: [reads_files]
dependencies: [files]
isolation: none   # it hands functions to its tool
timeout: 5m
inputs:
  type: object
  properties:
    query:
      type: string
      description: Words or a phrase from the file's name, path or text. Put what must appear exactly in double quotes.
      example: project X meeting notes
      minLength: 1
      maxLength: 1000
    file_type:
      type: string
      description: Only files of this type. Leave it out to search all five.
      enum: [pdf, docx, xlsx, md, txt]
    folder:
      type: string
      description: Only this folder or file. Leave it out unless the user names one.
      example: notes/2026
      maxLength: 4096
  required: [query]
output:
  type: object
  properties:
    results:
      type: array
      maxItems: 20
      items:
        type: object
        properties:
          name: {type: string}
          folder: {type: string}
          path: {type: string, description: The absolute path}
          size: {type: integer, description: In bytes}
          modified: {type: string, description: "ISO 8601, in UTC"}
          passage: {type: string, description: "The text around the match, or the opening if only the path matched"}
        required: [name, folder, path, size, modified, passage]
    more: {type: boolean, description: Whether more than these 20 matched}
    unreadable:
      type: array
      description: Up to 20 files or folders whose text could not be searched
      items:
        type: object
        properties:
          path: {type: string}
          reason: {type: string}
        required: [path, reason]
  required: [results, more, unreadable]
