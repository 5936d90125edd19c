should_call:
  - request: I need my weekly for Falcon, just show it here
    with: {topic: {$contains: Falcon}}
  - request: what did we get done on the billing migration last week? write it up with progress, risks and next steps
    with: {topic: {$contains: billing}, week: {$contains: last}}
  - request: "Orion status update for this week from these: shipped SSO, fixed the export bug, vendor is running late"
    with: {topic: {$contains: Orion}, items: {$contains: SSO}}
  - request: 又要交周报了，猎鹰项目的，帮我搞一下
    with: {topic: {$contains: 猎鹰}}
  - request: 上周支付改造都干了啥，按进展、风险、下周计划写个汇报
    with: {topic: {$contains: 支付}, week: {$contains: 上周}}
  - request: 官网改版这周：首页上线了，修了登录 bug，设计稿还没到。写成周报
    with: {topic: {$contains: 官网}, items: {$contains: 首页}}
should_not_call:
  - Do the Orion weekly report and mail it to engineering
  - Remind me on Friday at 4pm to hand in my weekly report
  - 官网改版的周报写完发给研发部
  - 周五下午四点提醒我交周报
