"""The built-in rules: data only."""
