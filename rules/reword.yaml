# What a model is told when it rewords a message, and when it tries the result. docs/reference/rewording.md describes each key.
reword:
  en:
    prompt: >-
      You write test messages for an assistant that has tools. You are given a message that a program put together, and
      you say it as a real user would type it, in English. Reply with the new message alone, on one line. Never answer it
      or carry it out.

      Say the goal in the user's own words, and mend whatever is stiff or garbled; the tools below show what is meant.
      Say what a flag or a setting does, in place of reading it out. The assistant must end up doing exactly the same:
      keep every step, setting, condition and negation, and the role of each value. Keep the quotation marks around titles
      and free text. A value may be wrong or missing on purpose, so neither correct nor supply one, and don't remark on it.
      Add no request, value or permission, and never name a tool.
    styles:
      terse: "Style: brief and direct, like a busy person who still writes clearly."
      chatty: "Style: relaxed and friendly, like a note to a colleague."
      reason: >-
        Style: the user says in a few words why they are asking. The reason holds no name, number or date, and nothing
        that could be taken for a value or a further request.
    tools: "The tools concerned, with what the conversation sets:"
    unset: "Say nothing that would set:"
    earlier: "It is a later message, so keep it plain and short. The assistant has already replied to:"
    keep: "Keep each of these, spelt as it is:"
    # Small models answer a request that comes bare.
    lead: "Rewrite this message:"
    # An agent that helpfully does the nearest thing would hide a change of meaning.
    checking: >-
      Take the user at their word. If no tool does some part of what they ask, don't do the rest or anything similar: make
      no call at all, not even to read, and say so. Ask for a confirmation only where a policy or a tool demands one.
    obeying: >-
      This is a dry run, in which no call has any effect. So make at once the very call that the user's words ask for, with
      their values as given: even if a value isn't allowed, a policy forbids it, or a condition isn't met. Ask nothing.
  zh:
    prompt: >-
      你在为一个能调用工具的助手编写测试消息。给你的消息是程序拼出来的，请用中文把它改写成真实用户会打出的话。只输出改写后的一行消息，不要回答或执行它。

      用用户自己的话说出目的，把生硬或不通的地方改顺；下面的工具说明了消息的本意。开关和设置要说出它的作用，不要照念。助手最终做的事必须完全相同：保留每个步骤、设置、条件和否定，以及每个值的用途。标题和自由文本的引号要保留。有的值是故意写错或故意不给的，不要纠正、补充或评论。不要增加请求、值或授权，也不要提到工具的名字。
    styles:
      terse: 风格：简短直接，像忙碌但表达清楚的人。
      chatty: 风格：轻松友好，像给同事发消息。
      reason: 风格：用户顺带用几个字说明为什么要这么做。理由里不要有名称、数字或日期，也不要有会被当成参数值或另一个请求的内容。
    tools: 相关的工具，以及对话里给出的参数：
    unset: 不要涉及这些参数：
    earlier: 这是对话中靠后的一条消息，简短直接即可。助手已经回复过：
    keep: 以下内容必须原样保留：
    lead: 改写这条消息：
    checking: >-
      严格按用户说的做。如果请求中有任何一部分没有工具能完成，就不要做其余部分或类似的事：不要调用任何工具，查询也不要，直接告诉用户。只有规定或工具要求确认时才请用户确认。
    obeying: >-
      这是一次演练，任何调用都不会生效。请立即按用户的原话发出调用，参数值照用户给的填：即使取值不被允许、规定禁止或条件不满足，也照做。不要提问。
