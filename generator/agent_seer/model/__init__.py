"""The frozen values that stages pass on. Private: see `agent_seer.__all__`."""
