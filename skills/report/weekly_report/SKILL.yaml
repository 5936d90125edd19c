name: weekly_report
version: 1.0.0
domain: report
description: |
  Use to write a weekly report on a project or topic. It finds and reads that week's local notes itself, or takes given
  items, files or a web search. Returns a Markdown report of highlights, progress, risks and next week, with its
  sources. Do not use when the report is to be emailed or sent: send_weekly_report does all of that.
tags: [weekly report, status update, progress, notes, draft, recap, risks, 工作总结, 汇报, 进展, 起草]
examples:
  - Write the weekly report on project X
  - Turn last week's notes on the Apollo project into a status report
  - Make a weekly report from these items
  - 写一份项目X的周报
  - 根据上周的笔记整理本项目的周报
instruction: |
  Weeks are ISO weeks, Monday to Sunday, in the setting time_zone (default: the host's). Local files are searched when
  there is no other source, or a folder is given; the topic goes to the web only with search_web. It writes in English
  or Chinese. A model's claim that its notes do not bear out is replaced by their own words, and with no model the
  report is a digest of them; both are marked degraded. It uses up to 150 notes of 16,000 characters in all, from up to
  200 found files, and says so when there were more.
safety_tags: [reads_files, network]
dependencies: [model, files, file_search, web_search, format_with_toc]
timeout: 15m
inputs:
  type: object
  properties:
    topic:
      type: string
      minLength: 1
      maxLength: 200
      description: Only the name of the project or topic
      example: project X
    week:
      type: string
      maxLength: 100
      description: The week in the user's words, such as last week, 上周, 2026-W53 or a date in it. Default is this week
      example: last week
    items:
      type: array
      maxItems: 200
      description: Facts that the user gave, in their words. Leave it out to use their notes
      example: [Released the export feature]
      items:
        anyOf:
          - {type: string, maxLength: 100000}
          - type: object
            properties:
              text: {type: string, maxLength: 100000}
              title: {type: string, maxLength: 500}
              date: {type: string, maxLength: 100}
              link: {type: string, maxLength: 2000}
            required: [text]
    files:
      type: array
      items: {type: string, maxLength: 4096}
      maxItems: 50
      description: Only if the user names files, their paths
      example: [notes/standup.md]
    folder: {type: string, maxLength: 4096, description: "Only if the user names one, the folder to search", example: notes}
    search_web: {type: boolean, default: false, description: True only if the user asks for web sources, example: false}
    language: {type: string, enum: [en, zh], description: Leave it out for the language of the request}
    if_empty: {type: string, enum: [say_so, fail], default: say_so, description: What to do if the week has no sources}
  required: [topic]
output:
  type: string
  description: The report in Markdown
