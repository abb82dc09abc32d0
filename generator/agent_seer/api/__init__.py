"""What the commands do, as functions. Private: see `agent_seer.__all__`."""
