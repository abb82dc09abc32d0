"""The built-in wording: data only."""
