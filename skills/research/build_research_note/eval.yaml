should_call:
  - request: 'make this readable as a note titled Bike lanes: {"summary": "The city adds 40 km of lanes.", "key_points": ["Work starts in May."], "questions": ["Who pays?"], "language": "en", "truncated": false}'
    with: {title: Bike lanes, summary: {summary: {$contains: 40 km}}}
  - request: "I've already got the summary, just need it in Markdown. Title: Rents. Summary: rents fell 3%. Key point: supply grew. Open question: will it last?"
    with: {title: Rents, summary: {summary: {$contains: 3%}}}
  - request: "no need to summarize again, only tidy the layout. Title Solar. Gist: panels got cheaper. Points: costs halved. Questions: what about storage?"
    with: {title: Solar}
  - request: '这个结果帮我弄成好看点的笔记，标题叫自行车道：{"summary": "全市新增四十公里车道。", "key_points": ["五月开工。"], "questions": ["谁出钱？"], "language": "zh", "truncated": false}'
    with: {title: 自行车道, summary: {summary: {$contains: 四十公里}}}
  - request: 摘要我已经有了，转成 md 格式就行。标题：房租。摘要：房租降了百分之三。要点：供应增加。问题：能持续吗？
    with: {title: 房租}
  - request: 不用再总结，只排个版。标题光伏，概要是组件降价，要点是成本减半，疑问是储能怎么办
    with: {title: 光伏}
should_not_call:
  - Turn https://example.com/city/bike-lanes into a Markdown note
  - "What's the main idea here: The council voted on Monday to add 40 km of bike lanes, paid for by parking fees."
  - 把 https://example.com/city/lanes 做成 Markdown 笔记
  - 这段话主要讲什么：市议会周一决定新增四十公里自行车道，费用来自停车费。
