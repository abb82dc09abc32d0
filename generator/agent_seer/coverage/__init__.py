"""Targets, and how many of them a set covers. Private: see `agent_seer.__all__`."""
