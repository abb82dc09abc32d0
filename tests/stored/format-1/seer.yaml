tools: tools.json
budget: 12
