# The example: a shop's helpdesk. docs/reference/configuration.md lists every key.
tools: examples/helpdesk/tools.json
rules: [rules, examples/helpdesk/rules.yaml]
templates: templates
out: seer-out
agent: {python: "examples.agent:run"}
