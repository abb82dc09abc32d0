"""Turns skeletons into requests. Private: see `agent_seer.__all__`."""
