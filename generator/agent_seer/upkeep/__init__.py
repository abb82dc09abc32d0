"""Lint, review and diff. Private: see `agent_seer.__all__`."""
