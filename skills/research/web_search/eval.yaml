should_call:
  - request: is the Lisbon metro on strike today?
    with: {query: {$contains: Lisbon}}
  - request: google the best budget e-readers, top 3 hits is enough
    with: {query: {$contains: reader}, num_results: 3}
  - request: what's the latest version of PostgreSQL
    with: {query: {$contains: Postgre}}
  - request: 今天北京限号多少
    with: {query: {$contains: 北京}}
  - request: 百度下性价比高的电纸书，给三条就够
    with: {query: {$contains: 电纸书}, num_results: 3}
  - request: 最近金价涨了还是跌了
    with: {query: {$contains: 金}}
should_not_call:
  - Search my own documents for the insurance policy
  - What does the news story at https://example.com/news/strike say, in full?
  - 在我电脑里搜一下保险单
  - 看看 https://example.com/news/strike 这条新闻的原文
