"""The commands that look after a set and its rules. Private: see `agent_seer.__all__`."""
