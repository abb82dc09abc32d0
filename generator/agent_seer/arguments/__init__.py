"""Which arguments to test, and their values. Private: see `agent_seer.__all__`."""
