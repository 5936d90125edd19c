should_call:
  - request: don't let me forget the dentist on Friday at 10am
    with: {event: {$contains: dentist}, time: {$contains: [Friday, "10"]}}
  - request: ping me in 45 minutes to take the laundry out
    with: {event: {$contains: laundry}, time: {$contains: "45"}, remind_before: 0}
  - request: board call is March 3 at 4pm, I'd like a reminder 20 min ahead
    with: {event: {$contains: board}, time: {$contains: "4"}, remind_before: 20}
  - request: 周五上午十点看牙，到时候别让我忘了
    with: {event: {$contains: 牙}, time: {$contains: 周五}}
  - request: 四十分钟后叫我去取快递
    with: {event: {$contains: 快递}, remind_before: 0}
  - request: 后天晚上七点的高铁，提前一小时提醒
    with: {event: {$contains: 高铁}, time: {$contains: 后天}, remind_before: 60}
should_not_call:
  - Cancel the reminder I set for the dentist
  - Let omar@example.com know right now that the 3pm meeting is off
  - 我现在都设了哪些提醒？
  - 马上发邮件通知 liu@example.com 下午的会取消了
