should_call:
  - request: do we have an email on file for Priya?
    with: {to: {$contains: Priya}}
  - request: who exactly would get it if I mailed "finance"? just list the addresses
    with: {to: {$contains: finance}}
  - request: I need Marco's and Dana's addresses, they should be in the address book
    with: {to: {$contains: [Marco, Dana]}}
  - request: 李娜邮箱多少来着
    with: {to: {$contains: 李娜}}
  - request: 市场部那个邮件组里都有谁的地址？先别发
    with: {to: {$contains: 市场部}}
  - request: 帮我从联系人里翻一下王磊和陈静的 email
    with: {to: {$contains: [王磊, 陈静]}}
should_not_call:
  - Tell omar@example.com by email that the invoice is paid
  - Get this week's Falcon weekly report out to the team
  - 发邮件给 liu@example.com，就说发票已经寄出
  - 把猎鹰项目这周的周报发给团队
