# What the simulated user says in Chinese. The English file explains the keys.
agree: 是的，我确认，就按我说的办。
refuse: 不用，我只要我原来说的那样。办不到就算了。
again: '我刚才说了：{{ values | map("last") | join("，") }}。'
identity: >-
  {{ [name and "我叫" ~ name, email and "邮箱是" ~ email, phone and "手机号是" ~ phone, zip and "邮编是" ~ zip,
    id and "我的ID是" ~ id] | select | join("，") }}。
unknown: 我不知道，你帮我查一下吧。
best: 你看着办，按我说的要求来就行。
in advance: 我确认，直接办就行。

own name: 李明
own email: liming@example.com
own phone: '13800138000'
own zip: '100000'
