name: web_search
version: 1.0.0
domain: research
description: |
  Use when the answer needs current or outside facts from the web, such as news, prices or releases, or to find pages
  about a topic. Returns a list of titles, links and snippets, which may be empty.
  Do not use for local files, or when the request already gives a URL.
tags: [web, search, internet, news, look up, google, latest, recent, 百度, 谷歌, 新闻, 最近, 价格]
examples:
  - Search the web for solid-state battery news
  - What changed in Node this month?
  - Look up the current price of copper online
  - Find some pages about growing green tea
  - Who won yesterday's match, and what is the weather tomorrow?
  - 查一下今天的汇率
  - 明天天气怎么样，现在股价多少
  - 上网搜索固态电池的最新消息
  - 帮我搜一下有关绿茶种植的资料
  - Who runs the company now, and when is its next product out?
  - How much are tickets, and is it open today?
  - Is there anything new on the election, the markets or the league this year?
  - 这家公司的老板是谁，新产品什么时候上市
  - 门票多少钱，今天几点营业
  - 今年的比赛结果和政策有什么新情况
instruction: |
  Providers are tried in this order, each if it is set up: Serper (SERPER_API_KEY), Brave (BRAVE_API_KEY), Tavily
  (TAVILY_API_KEY) and SearXNG (SEARXNG_URL). With none, only Wikipedia is searched, and degraded says so.
  SERPER_URL, BRAVE_URL, TAVILY_URL and WIKIPEDIA_URL change a base URL, which may then be private.
  Each variable is also a setting, in lower case, which wins over it. The other settings:
  providers (a list that chooses and orders them, and may hold wikipedia), region (default: cn),
  language (such as zh-TW; default: told from the query's script), contact (an address that Wikipedia asks
  automated clients to send) and local_backup (a file or folder, inside the roots of the files tool).
  After a failure it tries a narrowed query, the other providers, a result up to a day old, then local_backup.
  A provider has 10 seconds to answer. A snippet is cut at 500 characters.
  A bad key is permission_denied, a spent quota is quota_exceeded, and a reply of a new shape is upstream_changed.
safety_tags: [network]
dependencies: [http, file_search]
timeout: 5m
fallback:
  - retry: 1
  - source: next_provider
  - cache: 24h
  - source: local_backup
inputs:
  type: object
  properties:
    query:
      type: string
      description: What to look for
      example: node release notes
      minLength: 1
      maxLength: 2000
    num_results: {type: integer, description: The most results to return, default: 5, minimum: 1, maximum: 20, example: 5}
    # A default here would hide whether the caller chose it, and so override the setting.
    region:
      type: string
      enum: [cn, us, jp]
      description: The country to search from. Default is cn, unless the user's settings name another.
  required: [query]
output:
  type: array
  maxItems: 20
  items:
    type: object
    properties:
      title: {type: string}
      link: {type: string, description: "A web URL, or a file: URL for a hit from the local backup"}
      snippet: {type: string, description: "Plain text, which may be empty"}
      date: {type: string, description: "YYYY-MM-DD, where the provider gives the day"}
    required: [title, link, snippet]
