"""Runs an agent in a simulator, and grades it. Private: see `agent_seer.__all__`."""
