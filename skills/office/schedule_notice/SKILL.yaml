name: schedule_notice
version: 1.0.0
domain: office
description: |
  Use when the user wants a reminder, alarm or notice of a meeting, deadline or other event at a later time. Stores
  one notice, and returns its id, the resolved time and zone, and when it will be delivered. An unclear time fails
  with a question for the user.
  Do not use to send a message now, to invite others, for repeating reminders, or to list or cancel notices.
tags: [reminder, remind, schedule, notice, alarm, 提醒, 日程, timer, alert, forget, 闹钟, 定时, 记得, 别忘]
examples:
  - Remind me about the design review tomorrow at 3pm
  - Set a reminder 30 minutes before my flight on Jan 15 at 14:30
  - Notify me in two hours to call the bank
  - 提醒我明天下午三点开会
  - 下周一早上9点半有面试，提前半小时通知我
  - Give me a nudge tonight at 9, and on Monday morning
  - 十分钟后叫我
instruction: |
  `agent-skills worker` delivers the notices, and `agent-skills notices` lists and cancels them. Settings: time_zone
  (default: the host's); and for the worker, email or webhook (default: the console) and attempts.
  It throws unclear_time, whose message is a question, and past_time. If only the reminder's time is past, the notice
  is due at once, with a warning.
safety_tags: [writes_data]
dependencies: [queue]
timeout: 20s
inputs:
  type: object
  properties:
    event:
      type: string
      description: What to remind of, in the user's language
      example: Design review
      minLength: 1
      maxLength: 1000
    time:
      type: string
      description: >-
        When the event is: only the user's own words for the time, in English or Chinese, or ISO 8601.
        Do not work out a date or add am or pm yourself.
      example: tomorrow at 3pm
      minLength: 1
      maxLength: 200
    remind_before:
      type: integer
      description: Minutes before the event. Give 0 when the time is that of the reminder itself, as in "remind me in an hour".
      example: 30
      default: 10
      minimum: 0
      maximum: 527040
    time_zone:
      type: string
      description: The user's IANA time zone, only if they gave one. A zone named in the time comes first.
      example: Asia/Shanghai
      maxLength: 64
  required: [event, time]
output:
  type: object
  properties:
    id: {type: string}
    event: {type: string}
    time: {type: string, description: "When the event is, in ISO 8601 with the zone's offset"}
    time_zone: {type: string, description: "An IANA name, or an offset such as +02:00"}
    remind_at: {type: string, description: "When the notice is due, in the same form"}
    worker_running: {type: boolean, description: Nothing is delivered while this is false}
    warnings: {type: array, items: {type: string}, description: What the user should be told}
  required: [id, event, time, time_zone, remind_at, worker_running, warnings]
