should_call:
  - request: "this doc is getting long, can you stick a clickable index of the sections at the top?\n\n# Handbook\n\n## Leave\n\n## Expenses"
    with: {markdown: {$contains: "## Expenses"}}
  - request: "I renamed some headings and now the contents list is stale. Refresh it, two levels only:\n\n# API\n\n## Auth\n\n### Tokens\n\n## Errors"
    with: {markdown: {$contains: "### Tokens"}, depth: 2}
  - request: "need a toc for this\n\n# Setup\n\n## Install\n\n## Configure"
    with: {markdown: {$contains: "## Install"}}
  - request: "文章太长了不好找，开头帮我弄个能点击跳转的目录\n\n# 员工手册\n\n## 请假\n\n## 报销"
    with: {markdown: {$contains: "## 报销"}}
  - request: "章节改过了，目录对不上，更新下，只要两级：\n\n# 接口\n\n## 鉴权\n\n### 令牌\n\n## 错误码"
    with: {markdown: {$contains: "### 令牌"}, depth: 2}
  - request: "下面的 md 缺个章节导航，补上吧\n\n# 部署\n\n## 安装\n\n## 配置"
    with: {markdown: {$contains: "## 安装"}}
should_not_call:
  - What are the contents of my Downloads folder?
  - Write me a short Markdown README for a to-do app
  - 看看 docs 目录下面都有哪些文件
  - 用 Markdown 写一篇介绍杭州的短文
