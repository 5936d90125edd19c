should_call:
  - request: no time to read https://example.com/essays/sleep, what are the takeaways and what should I look into next?
    with: {url: "https://example.com/essays/sleep"}
  - request: take notes on https://example.net/blog/rust-at-work for my lit review
    with: {url: "https://example.net/blog/rust-at-work"}
  - request: https://example.com/2026/heat-pumps key points pls
    with: {url: "https://example.com/2026/heat-pumps"}
  - request: https://example.com/essays/sleep 没空细看，帮我划下重点，再列几个值得追问的问题
    with: {url: "https://example.com/essays/sleep"}
  - request: 写综述要用，https://example.net/blog/rust 这篇记个笔记
    with: {url: "https://example.net/blog/rust"}
  - request: 这个链接讲了啥？要点列一下 https://example.com/2026/heat-pumps
    with: {url: "https://example.com/2026/heat-pumps"}
should_not_call:
  - I want the whole article at https://example.com/essays/sleep word for word, not a summary
  - Where did I put my research notes on sleep?
  - https://example.com/essays/sleep 的全文原样给我，不要总结
  - 我那份关于睡眠的研究笔记存哪儿了
