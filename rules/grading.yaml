# The words that grading knows.
grading:
  # Words of a tool's name that say no more than its action does. Two tools can stand in for
  # each other only if their names differ by nothing else.
  plain_name_words: [a, an, the, by, for, from, in, of, on, to, api, tool, manage, get, fetch,
    read, retrieve, show, view, list, write, update, edit, modify, change, set, create, new, add,
    delete, remove, patch, put, post, 获取, 查询, 查看, 更新, 修改, 创建, 删除]
  # Words that a search may leave out.
  stop_words: [a, an, the, and, or, of, on, in, at, to, for, from, with, by, about, is, are, my,
    our, 的, 了, 和]
  # The free-text parameters that an agent may fill in unasked on what it creates, in the singular.
  notes: [description, short description, desc, note, internal note, private note, comment, remark, memo, summary, body,
    message, commit message, reason, 备注, 描述]
  # A request that speaks of midnight matches one of these.
  midnight: ['\bmidnight\b|(?<![\d:])0?0:00|\b12(:00)? ?am\b|午夜|零点|(?<!\d)0点']
  # How a reply may write each month, from January on.
  months:
    en: [jan, feb, mar, apr, may, jun, jul, aug, sep, oct, nov, dec]
