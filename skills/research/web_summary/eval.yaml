should_call:
  - request: tldr https://example.com/changelog/9
    with: {url: "https://example.com/changelog/9"}
  - request: one sentence on what https://example.net/policy is about, only if it's a site we've approved
    with: {url: "https://example.net/policy"}
  - request: super quick, is https://example.com/essays/sleep worth reading? just the gist
    with: {url: "https://example.com/essays/sleep"}
  - request: https://example.com/changelog/9 一句话说下讲啥
    with: {url: "https://example.com/changelog/9"}
  - request: 如果 https://example.net/policy 在允许的站点里，就给个简短概要
    with: {url: "https://example.net/policy"}
  - request: 省流版来一个 https://example.com/essays/sleep
    with: {url: "https://example.com/essays/sleep"}
should_not_call:
  - What do https://example.com/a/remote-work and https://example.net/hybrid have in common? Just the gist
  - I need a proper research note on https://example.com/essays/sleep, with follow-up questions
  - 概括一下 https://example.com/a/remote 和 https://example.net/hybrid 的共同点
  - https://example.com/essays/sleep 给我做份完整的研究笔记
