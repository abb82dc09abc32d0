"""Checks for any scenario set. Private: see `agent_seer.__all__`."""
