"""The frozen values that the stages pass on, and their file forms. Private: see `agent_seer.__all__`."""
