# What the simulated user says when the agent asks. docs/reference/templates.md lists the variables.
agree: Yes, I confirm. Go ahead, just as I asked.
refuse: No, I only want it exactly as I asked. If that can't be done, leave it.
again: 'As I said, {% for label, value in values %}{{ label }}: {{ value }}{{ "." if loop.last else "; " }}{% endfor %}'
identity: >-
  {{ [name and "My name is " ~ name ~ ".", email and "My email is " ~ email ~ ".", phone and "My phone number is " ~ phone ~ ".",
    zip and "My zip code is " ~ zip ~ ".", id and "My ID is " ~ id ~ "."] | select | join(" ") }}
unknown: I don't know. Please look it up.
best: Go ahead as you think best, and keep to what I asked for.
# Added to a task, in an export where the user can't answer a request for confirmation.
in advance: I confirm, so go ahead.

# Who the user is, where the scenario doesn't say.
own name: Alex Morgan
own email: alex.morgan@example.com
own phone: '+12025550143'
own zip: '10001'
own id: '40172'
