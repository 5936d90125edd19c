name: send_email
version: 1.0.0
domain: office
description: |
  Use when the user asks to email a text to addresses that they gave. Sends it once, and returns who was accepted and
  who was refused. Do not use for a draft, for a weekly report, or with an address that you guessed: resolve_recipients
  turns a name or a group such as "the team" into addresses.
tags: [email, mail, send, smtp, message, forward, tell, 发信, 转发, 告诉]
examples:
  - Email ann@example.org that the meeting has moved to Friday
  - Send this text by mail to bo@example.org and copy chen@example.org
  - 给 ann@example.org 发一封邮件，说会议改到周五
  - 把这段内容用邮件发给 bo@example.org，抄送 chen@example.org
instruction: |
  Settings, with the variable that stands in for each: url (SMTP_URL), such as smtps://mail.example.org or
  smtp://mail.example.org:587; user (SMTP_USER) and password (SMTP_PASSWORD), unless the URL holds them; from
  (SMTP_FROM), by default the user; allow (SMTP_ALLOW), the only addresses and domains that may get mail; ca, a private
  authority's certificate as PEM text; require_tls. A password leaves the machine only over verified TLS.
  At most 50 addresses in each of to and cc, and 500,000 characters. No attachments, Bcc or OAuth.
  A passing fault is retried once, and only if nothing can have been sent. Nothing is cached.
safety_tags: [network, sends_message]
timeout: 2m
fallback:
  - retry: 1
inputs:
  type: object
  properties:
    to:
      type: array
      items: &address
        type: string
        maxLength: 400
        pattern: '^[^@,;\r\n]+@[^@,;\r\n]+$'
        patternErrorMessage: one email address, such as ann@example.org
      minItems: 1
      maxItems: 50
      description: The recipients, one email address in each item
      example: [ann@example.org]
    subject:
      type: string
      maxLength: 500
      description: The subject line. Left out, it is the body's first line
      example: Meeting moved to Friday
    body:
      type: string
      minLength: 1
      maxLength: 500000
      description: The whole message, in Markdown
      example: The meeting is now on **Friday** at 10:00.
    cc:
      type: array
      items: *address
      maxItems: 50
      description: Who gets a copy, one email address in each item
      example: [chen@example.org]
  required: [to, body]
output:
  type: object
  properties:
    message_id: {type: string, description: The Message-ID header}
    accepted: {type: array, items: {type: string}, description: The addresses that the server took the message for}
    refused:
      type: array
      description: The addresses that did not get it
      items:
        type: object
        properties: {address: {type: string}, reason: {type: string}}
        required: [address, reason]
  required: [message_id, accepted, refused]
