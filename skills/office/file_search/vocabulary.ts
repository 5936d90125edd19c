const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Grammar, and the words of asking. They count only inside an exact phrase. */
export const FILLER = setOf(`
  a an the and or but if of to in on at by for from with as about into is are was were be been do does did has have had
  can could would should will i me my we us our you your it its this that these those there their they any all some
  what which who when where why how please find search look show give get tell need want mention mentions mentioned
  mentioning contain contains containing say says regarding related called named
  的 了 是 在 和 与 及 或 把 被 给 对 从 吗 呢 吧 里 中 有 我 你 请 帮 找 查 搜 这 那 个 些 份 我的 我们 帮我 一下 一份 找到 找出
  查找 搜索 查询 关于 有关 相关 包含 提到 哪个 哪些 哪里 在哪 在哪里 什么 是什么 怎么 怎样 如何 为什么 所有 这个 那个 以及 里面 有没有 多少`);

/** They ask for recent files, whose text seldom has the words themselves. */
export const RECENT = setOf(`
  last latest recent recently newest current today yesterday week weeks month
  上周 本周 这周 上星期 上个月 上月 本月 这个月 最近 最新 近期 今天 昨天`);

/** They say what kind of thing is sought. A file that has them ranks higher, but one without them still matches. */
export const KIND = setOf(`
  file files document documents doc docs note notes spreadsheet spreadsheets pdf pdfs docx xlsx md txt local
  information info details status update updates progress
  文件 文档 资料 笔记 记录 表格 本地 内容 信息 情况 进展`);
