should_call:
  - request: drop omar@example.com a line saying I'll be 10 minutes late
    with: {to: [omar@example.com], body: {$contains: late}}
  - request: write to sales@example.com, subject "Quote request", ask what 200 chairs would cost. cc jo@example.com
    with: {to: [sales@example.com], cc: [jo@example.com], subject: Quote request}
  - request: let kim@example.com and raj@example.com know the server is back up
    with: {to: {$contains: [kim@example.com, raj@example.com]}}
  - request: 跟 liu@example.com 说一声我晚到十分钟
    with: {to: [liu@example.com]}
  - request: 写信给 sales@example.com 问下两百把椅子的报价，标题写“询价”，抄送 zhao@example.com
    with: {to: [sales@example.com], cc: [zhao@example.com], subject: 询价}
  - request: 服务器恢复了，邮件告知 ops@example.com
    with: {to: [ops@example.com], body: {$contains: 恢复}}
should_not_call:
  - Draft an apology email to omar@example.com but don't send it, I want to read it first
  - Email the Falcon weekly report to kim@example.com
  - 帮我起草一封请假邮件，先不要发
  - 猎鹰项目的周报写好后邮件发给 liu@example.com
