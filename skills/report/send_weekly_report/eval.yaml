should_call:
  - request: it's Friday, get the Falcon weekly out to the team
    with: {topic: {$contains: Falcon}, to: {$contains: team}}
  - request: my boss kim@example.com wants last week's update on the billing migration, put it together and mail it over
    with: {topic: {$contains: billing}, to: [kim@example.com], week: {$contains: last}}
  - request: do the weekly report for Orion and send it to engineering, cc Dana
    with: {topic: {$contains: Orion}, to: {$contains: engineering}, cc: {$contains: Dana}}
  - request: 周五了，猎鹰项目周报弄好直接发组里
    with: {topic: {$contains: 猎鹰}}
  - request: 老板要上周支付改造的进展汇报，整理完发到 liu@example.com
    with: {topic: {$contains: 支付}, to: [liu@example.com], week: {$contains: 上周}}
  - request: 官网改版的周报发研发部，抄送李娜
    with: {topic: {$contains: 官网}, to: {$contains: 研发}, cc: {$contains: 李娜}}
should_not_call:
  - Put together the Falcon weekly report, I'll send it myself
  - Send kim@example.com an email saying I'm out next week
  - 猎鹰项目的周报写出来给我看看就行，不用发
  - 给 liu@example.com 发邮件说我下周休假
