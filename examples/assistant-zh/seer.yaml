# Three Chinese tools with plain strings, no constraints and no rules.
tools: tools.json
