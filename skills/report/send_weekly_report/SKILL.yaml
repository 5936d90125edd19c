name: send_weekly_report
version: 1.0.0
domain: report
description: |
  Use when a weekly report is to be emailed or sent to someone. One call does it all: it finds the week's notes, writes
  the report, looks up recipients such as "team", and sends it. Returns the report and who got it. Do not use when the
  report is only to be written, or for any other email.
tags: [weekly report, email, send, team, notes, manager, 发送周报, 领导]
examples:
  - Find last week's notes on project X, write the weekly report and email it to the team
  - Send this week's status report on Apollo to ann@example.org
  - 找到上周项目X的笔记，写成周报并发邮件给团队
  - 把本周的周报发给 ann@example.org
instruction: |
  It has no settings of its own: see those of weekly_report, resolve_recipients (groups) and send_email. There is one
  approval, at send_email, whose input is the real addresses and the final text, whose title is the subject. A week
  with no sources is not_found, and nothing is sent. With no model it sends a digest, which says that it is one.
safety_tags: [reads_files, network, sends_message]
timeout: 20m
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
    to:
      type: array
      items: {type: string, maxLength: 2000}
      minItems: 1
      maxItems: 50
      description: Who gets it, in the user's words. Groups, names or addresses. Never make up an address
      example: [team]
    cc:
      type: array
      items: {type: string, maxLength: 2000}
      maxItems: 50
      description: Only if the user asks for it, who gets a copy
      example: [Ann]
    items:
      type: array
      items: {type: string, maxLength: 100000}
      maxItems: 200
      description: Facts that the user gave, in their words. Leave it out to use their notes
      example: [Released the export feature]
    files:
      type: array
      items: {type: string, maxLength: 4096}
      maxItems: 50
      description: Only if the user names files, their paths
      example: [notes/standup.md]
    folder: {type: string, maxLength: 4096, description: "Only if the user names one, the folder to search", example: notes}
    search_web: {type: boolean, default: false, description: True only if the user asks for web sources, example: false}
    language: {type: string, enum: [en, zh], description: Leave it out for the language of the request}
  required: [topic, to]
output:
  type: object
  properties:
    accepted: {type: array, items: {type: string}, description: The addresses that it went to}
    refused:
      type: array
      description: The addresses that did not get it
      items:
        type: object
        properties: {address: {type: string}, reason: {type: string}}
        required: [address, reason]
    message_id: {type: string}
    report: {type: string, description: The text that was sent}
  required: [accepted, refused, message_id, report]
steps:
  - id: recipients
    skill: resolve_recipients
    with: {to: {$from: inputs.to}, cc: {$from: inputs.cc}}
  - id: written
    skill: weekly_report
    with:
      topic: {$from: inputs.topic}
      week: {$from: inputs.week}
      items: {$from: inputs.items}
      files: {$from: inputs.files}
      folder: {$from: inputs.folder}
      search_web: {$from: inputs.search_web}
      language: {$from: inputs.language}
      if_empty: fail
  - id: sent
    skill: send_email
    with:
      to: {$from: recipients.to}
      cc: {$from: recipients.cc}
      body: {$from: written}
answer:
  accepted: {$from: sent.accepted}
  refused: {$from: sent.refused}
  message_id: {$from: sent.message_id}
  report: {$from: written}
