should_call:
  - request: where do https://example.com/a/remote-work and https://example.net/hybrid agree?
    with: {sources: {$contains: [example.com/a/remote-work, example.net/hybrid]}}
  - request: I've got interviews/ana.docx, interviews/ben.docx and interviews/cy.docx. What keeps coming up across them?
    with: {sources: {$contains: [ana.docx, ben.docx, cy.docx]}}
  - request: give me a digest of north.md and south.md, a couple of lines each plus topic labels
    with: {sources: {$contains: [north.md, south.md]}}
  - request: https://example.com/a/remote 和 https://example.net/hybrid 这两篇观点有啥相同的
    with: {sources: {$contains: [example.com/a/remote, example.net/hybrid]}}
  - request: 访谈1.docx、访谈2.docx、访谈3.docx 里大家反复提到的是什么
    with: {sources: {$contains: [访谈1.docx, 访谈2.docx, 访谈3.docx]}}
  - request: 对比一下 华北.md 和 华南.md，各写两句，再分个类
    with: {sources: {$contains: [华北.md, 华南.md]}}
should_not_call:
  - Summarize https://example.com/a/remote-work for me
  - Find me several sources on the topic of remote work
  - 总结下 https://example.com/a/remote 这一篇
  - 帮我上网找几篇远程办公主题的资料
