should_call:
  - request: https://example.com/recipes/dal is buried in ads, can I get just the words?
    with: {url: "https://example.com/recipes/dal"}
  - request: grab https://example.net/blog/rust-at-work in full, I want to quote from it
    with: {url: "https://example.net/blog/rust-at-work"}
  - request: who wrote https://example.com/essays/sleep and when was it published?
    with: {url: "https://example.com/essays/sleep"}
  - request: https://example.com/recipes/dal 广告太多了，只把文字给我
    with: {url: "https://example.com/recipes/dal"}
  - request: 把 https://example.net/blog/rust 全文扒下来，我要引用
    with: {url: "https://example.net/blog/rust"}
  - request: https://example.com/essays/sleep 作者是谁，哪天发的
    with: {url: "https://example.com/essays/sleep"}
should_not_call:
  - Get the text out of reports/annual.pdf
  - Find me an article about heat pumps on the web
  - 提取 报告/年报.pdf 的正文
  - 网上有没有讲热泵的文章
