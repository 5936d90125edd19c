should_call:
  - request: "boil this down for me: The library will close for six weeks from June for roof repairs. Loans are extended, and a van will visit the square on Saturdays."
    with: {content: {$contains: roof repairs}}
  - request: "what's the gist? \"Sales rose 8% in the quarter, led by Asia. Margins fell as freight cost more. The board kept its forecast.\""
    with: {content: {$contains: freight}}
  - request: "My landlord sent this wall of text, short version please: Following an inspection, the boiler will be replaced on 4 May. Water will be off from nine to five. Please clear the hallway."
    with: {content: {$contains: boiler}}
  - request: 帮我缩成几句话：图书馆六月起闭馆六周修屋顶，借期自动顺延，每周六有流动书车到广场服务。
    with: {content: {$contains: 流动书车}}
  - request: 这段啥意思，说重点：“本季度销售额增长百分之八，亚洲领涨。运费上涨拖累利润率，董事会维持全年预期。”
    with: {content: {$contains: 运费}}
  - request: 物业发了一大段，概括下：经检查，锅炉将于五月四日更换，当天九点至十七点停水，请提前清理楼道。
    with: {content: {$contains: 锅炉}}
should_not_call:
  - Give me a summary of https://example.com/essays/sleep
  - "Translate this text into French: The library will close for six weeks."
  - 总结一下 https://example.com/essays/sleep
  - 把这段文字翻译成英文：图书馆六月起闭馆六周。
