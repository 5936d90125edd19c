should_call:
  - request: I saved something about the office lease a while back and can't remember where
    with: {query: {$contains: lease}}
  - request: any Word docs on my laptop that talk about onboarding?
    with: {query: {$contains: onboarding}, file_type: docx}
  - request: dig through the contracts folder for anything with Northwind in it
    with: {query: {$contains: Northwind}, folder: {$contains: contracts}}
  - request: 我之前存过一份租房合同，忘了放哪儿了
    with: {query: {$contains: 合同}}
  - request: 电脑里有没有讲新人培训的 Word？
    with: {query: {$contains: 培训}, file_type: docx}
  - request: 哪个表格里有去年的销售数据，帮我翻翻
    with: {query: {$contains: 销售}, file_type: xlsx}
should_not_call:
  - Delete all the old PDFs in my documents folder
  - Find me some articles online about office leases
  - 把本地的会议纪要文件都挪到归档文件夹
  - 网上搜一下租房合同要注意什么
