"""Records, and the results that tools give from them. Private: see `agent_seer.__all__`."""
