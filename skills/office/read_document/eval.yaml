should_call:
  - request: what does hr/leave-policy.pdf say? I want the exact wording
    with: {path: hr/leave-policy.pdf}
  - request: pull up minutes/2026-03-02.md for me
    with: {path: minutes/2026-03-02.md}
  - request: can you dump the text out of offer_letter.docx
    with: {path: offer_letter.docx}
  - request: 合同/采购协议.pdf 里写的啥，原文给我
    with: {path: 合同/采购协议.pdf}
  - request: 看下 notes/复盘.md
    with: {path: notes/复盘.md}
  - request: 把 报价单.xlsx 里的文字都读出来
    with: {path: 报价单.xlsx}
should_not_call:
  - Open https://example.com/help/returns and read me what it says
  - There's a document about parental leave somewhere, no idea what it's called
  - 打开 https://example.com/notice/7 看看正文
  - 有份讲年假的文档，名字我忘了，帮我找找
