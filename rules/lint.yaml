# What `seer-gen lint` knows. docs/reference/commands.md lists its checks.
lint:
  # How much of a scenario's worth a flaw takes, by judgement. A finding costs its scenarios times this.
  weights: {refused: 1, needs-values: 1, untyped: 1, look-alike: 0.5, unproduced-id: 0.5,
    bad-example: 0.5, only-in-prose: 0.2, no-description: 0.2, vague-description: 0.1}
  # Words that say nothing about what a tool does or what a parameter holds.
  filler: [a, an, the, this, that, of, to, for, and, or, is, it, by, with, in, on, tool, function,
    method, endpoint, api, operation, parameter, param, argument, value, field, string, integer,
    number, boolean, object, optional, required, given, specified, todo, tbd, fixme, description,
    helper, utility, misc, various, stuff, thing, do, does, handle, 的, 工具, 函数, 接口, 参数, 待补充]
  # Words of names that an agent can't tell apart, each with the word that it stands for.
  synonyms: {fetch: get, retrieve: get, read: get, show: get, lookup: get, find: search,
    query: search, new: create, make: create, edit: update, modify: update, change: update,
    destroy: delete, erase: delete}
  # Attributes that a user is unlikely to know by heart, so that a tool must supply them.
  opaque: [id, uuid, guid, sha, arn, ref, token]
  providers:
    OpenAI:
      tool_name: '^[a-zA-Z0-9_-]{1,64}$'
      not_at_top: [oneOf, anyOf, allOf, enum, not]
      arrays_need_items: true
    Anthropic:
      parameter_name: '^[a-zA-Z0-9_.-]{1,64}$'
      not_at_top: [oneOf, anyOf, allOf]
